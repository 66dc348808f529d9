// Svarteper with every draw and pair, and the check of whether two cards pair.

import type { SvarteperState } from "../../api/types.ts";
import { Calls, Result, resultOf } from "../../features/common/calls.tsx";
import { isOpen } from "../../features/common/deals.ts";
import { enter, isHeld } from "../../features/common/entering.tsx";
import { handOf, Seats } from "../../features/common/players.tsx";
import { SaveBar } from "../../features/common/save-bar.tsx";
import { draft } from "../../state/drafts.ts";
import { shown, views } from "../../state/engine.ts";
import type { GameProps } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { Deck } from "../../ui/deck.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Dock, Panel, Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";

interface Picked extends GameProps {
  cards: string[];
}

/** The deck, to pick two cards in. A third starts a new pair. */
function PairDeck({
  game,
  cards,
  gone = [],
  onChange,
}: Picked & { gone?: string[]; onChange: (cards: string[]) => void }) {
  const pick = (card: string) =>
    onChange(
      cards.includes(card) ? cards.filter((other) => other !== card) : [...(cards.length < 2 ? cards : []), card],
    );
  const hasJoker = game.svarteper?.odd_cards.includes("JOKER");
  return <Deck picked={cards} onPick={pick} gone={[game.rules.removed ?? "", ...gone]} hasJoker={hasJoker} />;
}

function PairVerdict({ game, cards }: Picked) {
  const held = cards.length === 2 && isHeld(game) && shown.held.value;
  const { data, problem } = held ? views.pairCheck(held, cards) : {};
  const tone = data && (data.pair ? "yes" : "refusal");
  return (
    <p class={classes("calls", tone)} role="status" aria-label={t("calls")} data-tone={tone}>
      {data?.text ?? problem?.detail ?? t("check-hint")}
    </p>
  );
}

export function PairChecker({ game }: GameProps) {
  const [{ cards }, change] = draft("check", game.id, { cards: [] as string[] });
  return (
    <>
      <Title>{t("is-pair")}</Title>
      <PairDeck game={game} cards={cards} onChange={(cards) => change({ cards })} />
      <Dock>
        <PairVerdict game={game} cards={cards} />
      </Dock>
    </>
  );
}

export function DrawsAndPairs({ game }: GameProps) {
  const { drawer, offerer, other_draw: other, on_table, pairs_left } = game.svarteper as SvarteperState;
  const nothing = { cards: [] as string[], player: "", picture: "" };
  const [picked, change, clear] = draft("pair", `${game.id} ${game.seq}`, nothing);
  const hasPictures = game.rules.variant === "pictures";
  const lay = (player: string, cards: string[] | undefined) => {
    clear();
    enter(game, { type: "pair", player, cards });
  };
  const pick = (player: string, cards: string[]) =>
    player && cards.length === 2 ? lay(player, cards) : change({ player, cards });
  const picture = picked.picture.trim();
  const tapSeat = (player: string) =>
    hasPictures
      ? lay(player, picture ? [picture, picture] : undefined)
      : pick(player === picked.player ? "" : player, picked.cards);
  const hint = [resultOf(game)?.text, t(hasPictures ? "picture-hint" : "pair-hint")].filter(Boolean).join(" ");
  return (
    <>
      {hasPictures ? (
        <TextField label={t("picture-name")} value={picked.picture} onChange={(picture) => change({ picture })} />
      ) : (
        <PairDeck game={game} cards={picked.cards} gone={on_table} onChange={(cards) => pick(picked.player, cards)} />
      )}
      <Dock look="tall">
        <div class="turn">
          {picked.cards.length === 2 ? (
            <PairVerdict game={game} cards={picked.cards} />
          ) : (
            <Calls game={game} otherwise={hint} />
          )}
          {game.rules.track_draws && (
            <Button class="primary draw" onTap={() => enter(game, { type: "draw" })}>
              {drawer ? t("draws-from", { drawer, offerer }) : t(isOpen(game) ? "next-draw" : "first-draw")}
            </Button>
          )}
        </div>
        <Seats players={game.players} look="tight" chosen={picked.player} onPick={tapSeat} note={handOf(game)} />
      </Dock>
      <Result game={game} />
      <div class="buttons">
        {other && (
          <Button onTap={() => enter(game, { type: "draw", player: other.drawer, from: other.offerer })}>
            {t("draws-from", other)}
          </Button>
        )}
        {drawer && <Button onTap={() => go("draw")}>{t("other-draw")}</Button>}
      </div>
      <p class="hint">
        {t("pairs-left", { n: pairs_left })}
        {hasPictures && on_table.length > 0 && ` · ${[...new Set(on_table)].join(", ")}`}
      </p>
    </>
  );
}

export function OtherDraw({ game }: GameProps) {
  const [{ player, from }, change] = draft("draw", `${game.id} ${game.seq}`, { player: "", from: "" });
  return (
    <>
      <Title>{t("other-draw")}</Title>
      <Panel title={t("who-draws")}>
        <Seats players={game.players} chosen={player} onPick={(player) => change({ player })} />
      </Panel>
      <Panel title={t("from")}>
        <Seats players={game.players} chosen={from} onPick={(from) => change({ from })} />
      </Panel>
      <SaveBar game={game} event={player && from ? { type: "draw", player, from } : undefined} />
    </>
  );
}
