// What the page does by itself, when the table moves on or the browser says so.

import { batch, effect, untracked } from "@preact/signals";
import { isHidden } from "../device/host.ts";
import { primeSpeech, readAloud } from "../device/speech.ts";
import { pairAnew } from "../device/television.ts";
import { keepAwake, renewWakeLock } from "../device/wake.ts";
import { isTelevision } from "../features/invite/pairing.tsx";
import { choices, knownNames } from "../state/choices.ts";
import { dismiss } from "../state/dialog.ts";
import { STORED_DRAFTS } from "../state/drafts.ts";
import { canPlay, connection, holdings, open, records, shown } from "../state/engine.ts";
import { place, redirect } from "../state/navigation.ts";
import { ROUTES } from "./routes.ts";

/** When the phone goes on to another game, the screens of the last one close. */
function followOwnGame(): void {
  let before: { key?: string; home?: string | null } = {};
  effect(() => {
    const [key, home] = [open.key.value, shown.home.value];
    const hasMoved = key === before.key && home !== before.home && home !== undefined && before.home !== undefined;
    before = { key, home };
    if (!hasMoved) return;
    const { screen, player } = place.peek();
    redirect(ROUTES.get(screen)?.outlastsGame ? screen : "table", { game: undefined, player });
  });
}

export function reactToTheTable(): void {
  followOwnGame();
  effect(() => {
    if (shown.isBarred.value) dismiss();
  });
  // The links were replaced, or the table deleted.
  effect(() => {
    if (open.link.value === "locked" && isTelevision()) pairAnew();
  });
  effect(() => {
    const calls = shown.heard.value?.calls;
    if (calls?.length && untracked(() => choices.value.aloud)) readAloud(calls.map(({ text }) => text).join(" "));
  });
  // A browser drops the lock when the page is hidden, so it is asked for anew.
  effect(() => {
    const game = shown.game.value;
    keepAwake(!isHidden.value && (shown.isBoard.value || Boolean(game && (game.phase !== "finished" || !canPlay()))));
  });
}

export function reactToTheBrowser(): void {
  addEventListener("storage", () =>
    batch(() => {
      for (const remembered of [holdings, knownNames, choices, ...STORED_DRAFTS]) remembered.recall();
    }),
  );
  addEventListener("online", () => connection.connect());
  document.addEventListener("visibilitychange", () => {
    connection.connect();
    // A tab that was frozen may have missed what the others said.
    if (!document.hidden) records.reread();
  });
  addEventListener("beforeunload", (event) => !records.isSaved && holdings.isAtRisk && event.preventDefault());
  // A browser grants some things only within a tap. iOS sends no click for a tap beside the buttons.
  for (const gesture of ["click", "touchend", "keyup"]) {
    addEventListener(gesture, () => {
      renewWakeLock();
      if (choices.value.aloud) primeSpeech();
    });
  }
}
