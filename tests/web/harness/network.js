// One phone's network: a relay on loopback that can fail in the ways that Wi-Fi does.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export class Network {
  /** Bytes that reached the phone, headers included. */
  received = 0;
  #links = new Set();
  #down = false;
  #loseReplies = false;
  #held = undefined;

  async open(server) {
    this.relay = createServer((phone) => this.#link(phone, server)).listen(0, "127.0.0.1");
    await once(this.relay, "listening");
    this.port = this.relay.address().port;
    return this;
  }

  #link(phone, server) {
    if (this.#down) return phone.destroy();
    const service = connect(server.port, "127.0.0.1");
    const link = { posted: false, cut: () => [phone.destroy(), service.destroy()] };
    this.#links.add(link);
    phone.on("data", (bytes) => {
      link.posted ||= bytes.includes("POST /");
      service.write(bytes);
    });
    service.on("data", (bytes) => {
      if (this.#loseReplies && link.posted) return this.cut();
      if (this.#loseReplies) return;
      this.received += bytes.length;
      if (this.#held) this.#held.push(() => phone.write(bytes));
      else phone.write(bytes);
    });
    for (const socket of [phone, service]) socket.on("error", link.cut);
    service.on("end", () => phone.end());
    phone.on("close", () => [service.destroy(), this.#links.delete(link)]);
  }

  cut() {
    this.#down = true;
    for (const link of this.#links) link.cut();
  }

  /** The next entry arrives, but the network goes before anything comes back. */
  cutBeforeTheReply() {
    this.#loseReplies = true;
    for (const link of this.#links) link.posted = false;
  }

  /** Nothing comes back until `mend`. */
  holdReplies() {
    this.#held = [];
  }

  mend() {
    for (const deliver of this.#held ?? []) deliver();
    this.#held = undefined;
    this.#down = false;
    this.#loseReplies = false;
  }

  close() {
    this.cut();
    this.relay.close();
  }
}
