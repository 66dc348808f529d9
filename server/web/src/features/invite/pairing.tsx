// The television's first screen: a code to type on a phone, shown until a table has let it in.

import { signal } from "@preact/signals";
import { troubleOf } from "../../api/refusal.ts";
import type { NewScreen, Screen } from "../../api/types.ts";
import { pause } from "../../base/clock.ts";
import { clock } from "../../device/host.ts";
import { pairAnew, pairedKey } from "../../device/television.ts";
import { client, open } from "../../state/engine.ts";
import { Button } from "../../ui/buttons.tsx";
import { Note, useLook } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";

const POLL_MS = 1500;
/** A server that has no room for another code should not be pressed. */
const REFUSED_MS = 10_000;

const showing = signal<{ code?: string; trouble?: string }>({});

export const isTelevision = (): boolean => open.key.value === pairedKey();

/** On a television, the way to a new code. */
export function OtherTable() {
  if (!isTelevision()) return null;
  return (
    <Button class="other-table" onTap={pairAnew}>
      {t("tv-other-table")}
    </Button>
  );
}

export function Pairing() {
  useLook("felt");
  const { code, trouble } = showing.value;
  return (
    <main class="pairing">
      <b>Kortbord</b>
      <h1>{t("pairing-title")}</h1>
      <div role="status">
        {trouble && <Note>{trouble}</Note>}
        {!trouble &&
          (code ? <p class="code figure">{`${code.slice(0, 3)} ${code.slice(3)}`}</p> : <p>{t("loading")}</p>)}
      </div>
      <p>{t("pairing-hint", { menu: t("nav-menu"), television: t("television") })}</p>
    </main>
  );
}

/** Gives `Pairing` codes to show, until one is typed at a table. Resolves with that table's watch key. */
export async function pair(): Promise<string> {
  let ticket: NewScreen | undefined;
  for (;;) {
    let wait = POLL_MS;
    try {
      if (ticket) {
        const { watch_key } = await client.call<Screen>("GET", `/screens/${ticket.code}`, { key: ticket.secret });
        if (watch_key) return watch_key;
      } else ticket = await client.call<NewScreen>("POST", "/screens", { key: "" });
      showing.value = { code: ticket.code };
    } catch (error) {
      const { status, detail } = troubleOf(error);
      // The code has run out, or the server has restarted and forgotten it.
      if (ticket && status === 404) {
        ticket = undefined;
        continue;
      }
      if (status) wait = REFUSED_MS;
      showing.value = { trouble: status ? detail : t("pairing-away") };
    }
    await pause(clock, wait);
  }
}
