// Reads the service's live stream.

import { createParser, type EventSourceMessage } from "eventsource-parser";
import { chunksOf } from "./client.ts";

/** `onBytes` also hears of the comments that say that the stream is alive. */
export async function* messagesIn(stream: Response, onBytes: () => void): AsyncGenerator<EventSourceMessage> {
  const messages: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => messages.push(message) });
  const decoder = new TextDecoder();
  for await (const chunk of chunksOf(stream)) {
    onBytes();
    parser.feed(decoder.decode(chunk, { stream: true }));
    yield* messages.splice(0);
  }
}
