// Svarteper with every draw and pair.

import { ArrowLeftRight } from "lucide-preact";
import type { Game, SvarteperState } from "../../api/types.ts";
import { Calls, resultOf } from "../../features/common/calls.tsx";
import { dealOf, isOpen } from "../../features/common/deals.ts";
import { enter } from "../../features/common/entering.tsx";
import { Badge, handOf, Seats } from "../../features/common/players.tsx";
import { answer, Cancel } from "../../features/common/questions.tsx";
import { GameDock } from "../../features/play/bars.tsx";
import { SeatTiles } from "../../features/play/seat-tiles.tsx";
import { ask } from "../../state/dialog.ts";
import { draft } from "../../state/drafts.ts";
import type { GameProps } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { Face } from "../../ui/cards.tsx";
import { TextField } from "../../ui/fields.tsx";
import { t } from "../../words/words.ts";
import { CatCard } from "./cat.tsx";
import { PairDeck, PairVerdict } from "./pair-check.tsx";

type Pair = NonNullable<SvarteperState["pairs"]>[number];

const hasPictures = (game: Game) => game.rules.variant === "pictures";

/** Gives a pair on the table to another player than it is entered for. */
function movePair(game: Game, { player: from, cards }: Pair): void {
  const give = (player: string) => player !== from && enter(game, { type: "move_pair", player, card: cards[0], from });
  const Body = () => (
    <>
      {!hasPictures(game) && (
        <div class="portrait">
          {cards.map((card) => (
            <Face card={card} />
          ))}
        </div>
      )}
      <Seats players={game.players} chosen={from} onPick={answer(give)} />
      <Cancel />
    </>
  );
  const title = hasPictures(game) && cards[0] ? t("who-laid-picture", { name: cards[0] }) : t("who-laid");
  ask(title, Body, { deal: dealOf(game) });
}

function Pictures({ game, pairs }: GameProps & { pairs: Pair[] }) {
  return (
    <div class="pictures" role="group" aria-label={t("pairs-down")}>
      {pairs.map((pair, index) => (
        <Button class="picture-pair" onTap={() => movePair(game, pair)}>
          <span class="clamped">{pair.cards[0] ?? t("pair-number", { n: index + 1 })}</span>
          <Badge player={pair.player} />
          <span class="unseen">{pair.player}</span>
        </Button>
      ))}
      {!pairs.length && (
        <p class="no-pictures">
          <CatCard />
          {t("pairs-come-here")}
        </p>
      )}
    </div>
  );
}

export function DrawsAndPairs({ game }: GameProps) {
  const { drawer, offerer, pairs = [], pairs_left } = game.svarteper as SvarteperState;
  const nothing = { cards: [] as string[], player: "", picture: "" };
  const [picked, change, clear] = draft("pair", `${game.id} ${game.seq}`, nothing);
  const lay = (player: string, cards: string[] | undefined) => {
    clear();
    enter(game, { type: "pair", player, cards });
  };
  const pick = (player: string, cards: string[]) =>
    player && cards.length === 2 ? lay(player, cards) : change({ player, cards });
  const picture = picked.picture.trim();
  const tapSeat = (player: string) =>
    hasPictures(game)
      ? lay(player, picture ? [picture, picture] : undefined)
      : pick(player === picked.player ? "" : player, picked.cards);
  const hint = [resultOf(game)?.text, t(hasPictures(game) ? "picture-hint" : "pair-hint")].filter(Boolean).join(" ");
  const end = <Button onTap={() => go("end", { deal: dealOf(game) })}>{t("end-of-deal")}</Button>;
  const turn = (
    <div class="turn">
      <p class="pairs-left">
        <b class="figure">{pairs_left}</b> {t("pairs-left", { n: pairs_left })}
      </p>
      {picked.cards.length === 2 ? (
        <PairVerdict game={game} cards={picked.cards} />
      ) : (
        <Calls game={game} otherwise={hint} />
      )}
      {game.rules.track_draws && end}
    </div>
  );
  return (
    <>
      {hasPictures(game) ? (
        <>
          <TextField label={t("picture-name")} value={picked.picture} onChange={(picture) => change({ picture })} />
          <Pictures game={game} pairs={pairs} />
        </>
      ) : (
        <PairDeck
          game={game}
          cards={picked.cards}
          onChange={(cards) => pick(picked.player, cards)}
          down={pairs.map((pair) => ({ ...pair, onTap: () => movePair(game, pair) }))}
        />
      )}
      <GameDock
        game={game}
        over={
          <>
            {turn}
            <SeatTiles
              game={game}
              look="tight"
              onPick={tapSeat}
              chosen={picked.player}
              next={drawer}
              note={game.hands ? handOf(game) : undefined}
            />
          </>
        }
      >
        {game.rules.track_draws ? (
          <>
            <IconButton
              class="square other-draw"
              icon={ArrowLeftRight}
              label={t("other-draw")}
              disabled={!drawer}
              onTap={() => go("draw")}
            />
            <Button class="primary next-draw" onTap={() => enter(game, { type: "draw" })}>
              <span class="clamped">
                {drawer ? t("draws-from", { drawer, offerer }) : t(isOpen(game) ? "next-draw" : "first-draw")}
              </span>
            </Button>
          </>
        ) : (
          end
        )}
      </GameDock>
    </>
  );
}
