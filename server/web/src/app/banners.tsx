// What the table must know, whichever screen it is on.

import type { ComponentChildren } from "preact";
import type { GameSummary } from "../api/types.ts";
import { ALONE } from "../device/host.ts";
import { saveTable, savingWord } from "../features/tables/save-table.ts";
import { canPlay, chooseGame, holdings, open, own, records, referee, shown } from "../state/engine.ts";
import { go, place } from "../state/navigation.ts";
import { inLine } from "../storage/held.ts";
import { Button } from "../ui/buttons.tsx";
import { classes } from "../ui/classes.ts";
import { listed } from "../words/formats.ts";
import { t } from "../words/words.ts";
import { isComparing } from "./screen.tsx";

function Banner({
  onTap,
  isAlarm,
  children,
}: {
  onTap: () => unknown;
  isAlarm?: boolean;
  children: ComponentChildren;
}) {
  return (
    <Button class={classes("banner", isAlarm && "alarm")} onTap={onTap}>
      {children}
    </Button>
  );
}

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
function WhichGame() {
  const [game, home] = [shown.game.value, shown.home.value];
  if (place.value.game && game?.id !== home) {
    const isEarlier = game?.phase === "finished" && game.number < (records.game(home ?? "")?.number ?? 0);
    return <Banner onTap={() => showGame(undefined)}>{t(isEarlier ? "older-game" : "other-game")}</Banner>;
  }
  if (!game || !own.value || place.value.screen !== "table") return null;
  const mayBeTheirs = ({ number, players }: GameSummary) =>
    number > game.number || (number < game.number && players.some((player) => game.players.includes(player)));
  const [other, ...more] = shown.isOver(game) ? open.lists.value.running.filter(mayBeTheirs) : [];
  if (more.length || shown.isGuess.value) return <Banner onTap={() => go("running")}>{t("several-games")}</Banner>;
  if (!other) return null;
  return (
    <Banner onTap={() => chooseGame(other.id)}>
      <span class="clamped">{t("game-is-on", { players: listed(other.players) })}</span>
    </Banner>
  );
}

function WaitingCount() {
  const game = shown.game.value;
  const n = game && canPlay() && holdings.waitingAt(game.table);
  if (!n) return null;
  return (
    <span class="tag waiting" data-testid="waiting">
      {t("waiting", { n })}
    </span>
  );
}

export function Banners() {
  const [table, trouble] = [open.table.value, connectionTrouble()];
  const disputed = holdings
    .gamesAt(table?.id)
    .filter((held) => held.refusal || inLine(held).length < held.waiting.length)
    .find((held) => !(isComparing.value && held === shown.held.value));
  // What waits may be at another table.
  const rescue = () => table && referee.isReady && (savingWord(table) ? saveTable(table) : go("tables"));
  const others = new Set(holdings.tables.map(({ id }) => id).filter((id) => id !== table?.id));
  const strays = holdings.leftOver(table?.id).filter(({ gone }) => gone).length;
  const elsewhere = ALONE ? 0 : [...others].reduce((sum, id) => sum + holdings.waitingAt(id), strays);
  return (
    <>
      <p class={classes("banner", !trouble && "quiet")} role="status">
        {trouble}
      </p>
      {holdings.isAtRisk && (
        <Banner isAlarm onTap={rescue}>
          {t(table ? "unsaved" : "storage-off")}
        </Banner>
      )}
      {disputed && canPlay() && (
        <Banner onTap={() => showGame(disputed.id)}>{t("undecided", { number: disputed.number })}</Banner>
      )}
      {elsewhere > 0 && place.value.screen !== "tables" && (
        <Banner onTap={() => go("tables")}>{t("waiting-elsewhere", { n: elsewhere })}</Banner>
      )}
      <WhichGame />
      <WaitingCount />
    </>
  );
}
