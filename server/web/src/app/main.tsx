// Starts the page. boot.ts calls this, once it knows that the browser can run it.

import "./style.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { ALONE, clock } from "../device/host.ts";
import { watchLasting } from "../device/lasting.ts";
import { guardTaps } from "../device/taps.ts";
import { isAtTv, pairedKey, setPairedKey } from "../device/television.ts";
import { Pairing, pair } from "../features/invite/pairing.tsx";
import { GAMES } from "../games/index.ts";
import { holdings, records, shown } from "../state/engine.ts";
import { registerGames } from "../state/kinds.ts";
import { loadFirstWords } from "../state/language.ts";
import { addressOf } from "./address.ts";
import { followHistory } from "./history.ts";
import { loadReferee } from "./load-referee.ts";
import { reactToTheBrowser, reactToTheTable } from "./reactions.ts";
import { watchForReleases } from "./release.ts";
import { Shell } from "./shell.tsx";

/** The referee waits this long at most for the first screen. */
const FIRST_SCREEN_MS = 1000;

/** A television goes to the table that it was let in to, and shows a code if there is none. */
async function tuneIn(root: HTMLElement): Promise<void> {
  let key = pairedKey();
  if (!key) {
    render(
      <div id="app">
        <Pairing />
      </div>,
      root,
    );
    key = await pair();
    setPairedKey(key);
  }
  history.replaceState(null, "", addressOf(key));
}

const firstScreen = () =>
  new Promise<void>((resolve) => {
    clock.after(FIRST_SCREEN_MS, resolve);
    effect(() => {
      if (shown.home.value !== undefined) resolve();
    });
  });

async function start(root: HTMLElement): Promise<void> {
  guardTaps();
  registerGames(GAMES);
  await Promise.all([loadFirstWords(), records.readAll()]);
  if (isAtTv()) await tuneIn(root);
  followHistory();
  reactToTheTable();
  reactToTheBrowser();
  render(<Shell />, root);
  firstScreen().then(loadReferee);
  watchForReleases();
  if (ALONE) watchLasting(holdings.tables.length > 0);
}

Object.assign(window, { kortbord: { start } });
