// The fields for the end of a Komet deal: a row for each hand, and who took each stake.

import type { ComponentChildren } from "preact";
import { numberOf } from "../../base/values.ts";
import { Badge, rosterWith, Seats } from "../../features/common/players.tsx";
import { answer, Cancel } from "../../features/common/questions.tsx";
import { ask } from "../../state/dialog.ts";
import type { GameProps } from "../../state/kinds.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { Face } from "../../ui/cards.tsx";
import { classes } from "../../ui/classes.ts";
import { Name } from "../../ui/layout.tsx";
import { cardName } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { CometShape, starCards } from "./star.tsx";

export interface Tally {
  /** 0 for the one who went out. */
  counts: Record<string, number>;
  /** Empty: the comet was played. */
  holder: string;
  /** Only those changed in the form. Empty: nobody. */
  takers: Record<string, string>;
}

interface Props extends GameProps {
  players: string[];
  tally: Tally;
  onChange: (changes: Partial<Tally>) => void;
  /** The takers that are recorded. */
  taken: Record<string, string>;
  /** What stands after a player's name. */
  figures: (player: string) => ComponentChildren;
}

const COUNTS = Array.from({ length: 51 }, (_, index) => index + 1);
/** With more players than this, the comet joins a hand's row of counts, so that the form fits a phone. */
const ROOMY = 3;

export function TallyFields(props: Props) {
  const { game, players } = props;
  // A mend may name someone who is new to the game.
  const everyone = rosterWith(players);
  return (
    <>
      <div class={classes("hands", players.length <= ROOMY && "roomy")}>
        {players.map((player) => (
          <Hand {...props} player={player} everyone={everyone} />
        ))}
      </div>
      <div class="takers" role="group" aria-label={t("stakes-taken")}>
        <span class="hint" aria-hidden>
          {t("stakes-taken")}
        </span>
        {starCards(game).map((card) => (
          <Taker {...props} card={card} everyone={everyone} />
        ))}
      </div>
    </>
  );
}

function Hand(props: Props & { player: string; everyone: string[] }) {
  const { players, player, everyone, tally, onChange, figures } = props;
  const { counts, holder } = tally;
  const [count, quick] = [numberOf(counts, player), players.length > ROOMY ? 5 : 6];
  const setCount = (count: number) => {
    // Only one goes out, and not with the comet in hand.
    const others = Object.entries(counts).filter(([, held]) => count || held);
    const keepsComet = count || holder !== player;
    onChange({ counts: { ...Object.fromEntries(others), [player]: count }, holder: keepsComet ? holder : "" });
  };
  const digit = (n: number) => (
    <Button aria-pressed={n === count} onTap={answer(() => setCount(n))}>
      {n}
    </Button>
  );
  const askCount = () =>
    ask(t("how-many-cards", { player }), () => (
      <>
        <div class="digits">{COUNTS.slice(quick).map(digit)}</div>
        <Cancel />
      </>
    ));
  const isLarge = (count ?? 0) > quick;
  return (
    <div class="hand" role="group" aria-label={player}>
      <div class="row">
        <Badge player={player} everyone={everyone} />
        <Name>{player}</Name>
        {figures(player)}
      </div>
      <div class="track">
        <Button aria-pressed={count === 0} onTap={() => setCount(0)}>
          {t("out")}
        </Button>
        {COUNTS.slice(0, quick).map(digit)}
        <Button aria-pressed={isLarge} onTap={askCount}>
          {isLarge ? count : `${quick + 1}+`}
        </Button>
      </div>
      <IconButton
        class="square holds-comet"
        icon={CometShape}
        label={t("comet")}
        aria-pressed={holder === player}
        disabled={count === 0}
        onTap={() => onChange({ holder: holder === player ? "" : player })}
      />
    </div>
  );
}

function Taker({
  players,
  card,
  tally: { takers },
  taken,
  onChange,
  everyone,
}: Props & { card: string; everyone: string[] }) {
  const taker = takers[card] ?? taken[card] ?? "";
  const give = answer((player: string) => onChange({ takers: { ...takers, [card]: player } }));
  const askWho = () =>
    ask(t("who-took", { card: cardName(card) }), () => (
      <>
        <Seats players={players} chosen={taker} onPick={give} />
        <div class="buttons">
          <Cancel />
          <Button onTap={() => give("")}>{t("nobody")}</Button>
        </div>
      </>
    ));
  return (
    <Button onTap={askWho}>
      <Face card={card} look="tiny" />
      {taker && <Badge player={taker} everyone={everyone} />}
      <span class="unseen">{taker || t("nobody")}</span>
    </Button>
  );
}
