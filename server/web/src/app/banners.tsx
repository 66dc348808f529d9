// What the table must know, whichever screen it is on.

import { signal } from "@preact/signals";
import { ChevronRight } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { GameSummary } from "../api/types.ts";
import { Timer } from "../base/clock.ts";
import { ALONE, clock } from "../device/host.ts";
import { unsent } from "../features/common/unsent.ts";
import { saveTable, savingWord } from "../features/tables/save-table.ts";
import { canPlay, chooseGame, disputes, holdings, open, own, records, referee, shown } from "../state/engine.ts";
import { go, place } from "../state/navigation.ts";
import { isAllInLine } from "../storage/held.ts";
import { Button } from "../ui/buttons.tsx";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/icon.tsx";
import { listed } from "../words/formats.ts";
import { t } from "../words/words.ts";
import { isComparing } from "./screen.tsx";

/** A banner moves the screen down, so it neither comes nor goes this soon after a touch. */
const STILL_MS = 1200;

interface Banner {
  text: string;
  onTap: () => unknown;
  isAlarm?: boolean;
}

const isHandNear = signal(false);
const hand = new Timer(clock);
const handLeaves = () => {
  isHandNear.value = false;
};
addEventListener("pointerdown", () => {
  isHandNear.value = true;
  hand.set(STILL_MS, handLeaves);
});
// On a new screen there is nothing to keep still.
place.subscribe(handLeaves);

function connectionTrouble(): string | undefined {
  const [link, stalled] = [open.link.value, open.stalled.value];
  // A request fails long before the stream is seen to be dead, and its own sentence says to try again.
  const isUnheard = link === "live" && stalled?.code === "unreachable" && shown.held.value;
  if (link !== "lost" && !isUnheard) return link === "live" ? stalled?.detail : undefined;
  const isGlimpse = shown.game.value && !shown.held.value;
  if (!canPlay() || !open.table.value || isGlimpse || records.isFailing.value) return t("reconnecting");
  // With no service worker the page opens anew from the cache, but a reload asks the server.
  return t(navigator.serviceWorker?.controller ? "offline" : "offline-no-reload");
}

const showGame = (id: string | undefined) => go("table", { game: id === shown.home.value ? undefined : id });

/** The way back to the phone's own game, or on to one that it may rather want. */
function whichGame(): Banner | undefined {
  const [game, home] = [shown.game.value, shown.home.value];
  if (place.value.game && game?.id !== home) {
    const isEarlier = game?.phase === "finished" && game.number < (records.game(home ?? "")?.number ?? 0);
    return { text: t(isEarlier ? "older-game" : "other-game"), onTap: () => showGame(undefined) };
  }
  if (!game || !own.value || place.value.screen !== "table") return undefined;
  const mayBeTheirs = ({ number, players }: GameSummary) =>
    number > game.number || (number < game.number && players.some((player) => game.players.includes(player)));
  const [other, ...more] = shown.isOver(game) ? open.lists.value.running.filter(mayBeTheirs) : [];
  if (more.length || shown.isGuess.value) return { text: t("several-games"), onTap: () => go("running") };
  return other && { text: t("game-is-on", { players: listed(other.players) }), onTap: () => chooseGame(other.id) };
}

function atRisk(): Banner | undefined {
  const table = open.table.value;
  // What waits may be at another table.
  const onTap = () => table && referee.isReady && (savingWord(table) ? saveTable(table) : go("tables"));
  return holdings.isAtRisk ? { text: t(table ? "unsaved" : "storage-off"), onTap, isAlarm: true } : undefined;
}

function undecided(): Banner | undefined {
  const held = holdings
    .gamesAt(canPlay() ? open.table.value?.id : undefined)
    .filter((held) => held.refusal || !isAllInLine(held))
    .find((held) => !(isComparing.value && held === shown.held.value));
  return held && { text: t("undecided", { number: held.number }), onTap: () => showGame(held.id) };
}

function elsewhere(): Banner | undefined {
  if (ALONE || place.value.screen === "tables") return undefined;
  const table = open.table.value?.id;
  const others = unsent([...new Set(holdings.tables.map(({ id }) => id))].filter((id) => id !== table));
  const hasStrays = holdings.leftOver(table).some(({ gone }) => gone);
  if (!others && !hasStrays) return undefined;
  return {
    text: others ? t("waiting-elsewhere", { unsent: others }) : t("left-in-deleted"),
    onTap: () => go("tables"),
  };
}

/** How things stand with the server. */
function Standing() {
  const game = shown.game.value;
  const waiting = game && canPlay() && unsent([game.table]);
  const isCountedOnce = game && disputes.countedOnce.value === game.id;
  return (
    <div class="standing">
      <p role="status">{connectionTrouble() ?? (isCountedOnce ? t("counted-once") : "")}</p>
      {waiting && (
        <p class="waiting" data-testid="waiting">
          {waiting}
        </p>
      )}
    </div>
  );
}

export function Banners() {
  const banners = useRef<Banner[]>([]);
  if (!isHandNear.value) banners.current = [atRisk(), undecided(), elsewhere(), whichGame()].flatMap((it) => it ?? []);
  return (
    <>
      {banners.current.map(({ text, onTap, isAlarm }) => (
        <Button class={classes("banner", isAlarm && "alarm")} onTap={onTap}>
          <span class="told clamped">{text}</span>
          <Icon of={ChevronRight} />
        </Button>
      ))}
      <Standing />
    </>
  );
}
