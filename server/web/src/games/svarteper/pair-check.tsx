// Picking two cards, and whether they pair.

import { isHeld } from "../../features/common/entering.tsx";
import { MarkedDeck } from "../../features/common/marked-deck.tsx";
import { draft } from "../../state/drafts.ts";
import { shown, views } from "../../state/engine.ts";
import type { GameProps } from "../../state/kinds.ts";
import { Face } from "../../ui/cards.tsx";
import { classes } from "../../ui/classes.ts";
import { Dock, Title, useLook } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";

interface Picked extends GameProps {
  cards: string[];
}

interface PairDeckProps extends Picked {
  onChange: (cards: string[]) => void;
  /** The pairs on the table. */
  down?: { player: string; cards: string[]; onTap: () => void }[];
}

/** The deck, to pick two cards in. A third starts a new pair. */
export function PairDeck({ game, cards, down = [], onChange }: PairDeckProps) {
  const odd = game.svarteper?.odd_cards ?? [];
  const pick = (card: string) => {
    const pair = down.find((pair) => pair.cards.includes(card));
    if (pair) pair.onTap();
    else if (cards.includes(card)) onChange(cards.filter((other) => other !== card));
    else onChange(cards.length < 2 ? [...cards, card] : [card]);
  };
  return (
    <MarkedDeck
      picked={cards}
      onPick={pick}
      removed={game.rules.removed}
      special={odd}
      hasJoker={odd.includes("JOKER")}
      playedBy={Object.fromEntries(down.flatMap(({ player, cards }) => cards.map((card) => [card, player])))}
    />
  );
}

function verdictOn({ game, cards }: Picked) {
  const held = cards.length === 2 && isHeld(game) && shown.held.value;
  return held ? views.pairCheck(held, cards) : {};
}

export function PairVerdict(picked: Picked) {
  const { data, problem } = verdictOn(picked);
  const tone = data && (data.pair ? "yes" : "refusal");
  return (
    <p class={classes("calls", tone)} role="status" aria-label={t("calls")} data-tone={tone}>
      <span class="clamped">{data?.text ?? problem?.detail ?? t("check-hint")}</span>
    </p>
  );
}

export function PairChecker({ game }: GameProps) {
  const [{ cards }, change] = draft("check", game.id, { cards: [] as string[] });
  const { data } = verdictOn({ game, cards });
  useLook("felt", "wide");
  return (
    <>
      <Title>{t("is-pair")}</Title>
      <PairDeck game={game} cards={cards} onChange={(cards) => change({ cards })} />
      <Dock look="tall">
        <div class="checked">
          <div class="portrait" aria-hidden>
            {[0, 1].map((at) => (cards[at] ? <Face card={cards[at]} /> : <span class="card no-card" />))}
          </div>
          <div>
            {data && <h2 class={data.pair ? "is-pair" : "refusal"}>{t(data.pair ? "a-pair" : "no-pair")}</h2>}
            <PairVerdict game={game} cards={cards} />
          </div>
        </div>
      </Dock>
    </>
  );
}
