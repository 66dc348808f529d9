// The game as it is played.

import { choices } from "../../state/choices.ts";
import { ANY_VISIT, draft } from "../../state/drafts.ts";
import { canPlay } from "../../state/engine.ts";
import { formsOf, type GameProps, screensOf } from "../../state/kinds.ts";
import { place } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { Note, Panel, useLook } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { Payments } from "../common/calls.tsx";
import { dealOf } from "../common/deals.ts";
import { Redirect } from "../common/redirect.tsx";
import { Scores } from "../common/scores.tsx";
import { GameOver } from "../ending/game-over.tsx";
import { Watch } from "../watch/watch.tsx";
import { GameDock, Heading } from "./bars.tsx";

export function Table({ game }: GameProps) {
  return canPlay() ? <PlayersTable game={game} /> : <Watch game={game} />;
}

function PlayersTable({ game }: GameProps) {
  useLook("felt", "wide");
  const { deal, lapsed } = place.value;
  return (
    <>
      {lapsed === game.seq && <Note role="alert">{t("deal-overtaken", { deal })}</Note>}
      {game.phase === "finished" ? <GameOver game={game} /> : <Playing game={game} />}
    </>
  );
}

function Playing({ game }: GameProps) {
  const isInFull = Boolean(choices.value[game.kind]);
  const [{ seen }, change] = draft("result", `${game.id} ${game.seq}`, { seen: false }, ANY_VISIT);
  // When the cards end a deal, its result takes the deck's place until the table goes on.
  if (isInFull && game.ended_by_itself && !seen) {
    return (
      <>
        <Heading game={game} />
        <Scores game={game} />
        {game.last_deal && (
          <Panel title={t("result")}>
            <h2>{game.last_deal.text}</h2>
            <Payments row={game.last_deal} />
          </Panel>
        )}
        <GameDock game={game}>
          <Button class="primary" onTap={() => change({ seen: true })}>
            {t("next-deal")}
          </Button>
        </GameDock>
      </>
    );
  }
  const { Table } = screensOf(game.kind);
  return <Table game={game} isInFull={isInFull} />;
}

/** The form for a deal's end, unless another phone got there first. */
export function DealEnd({ game }: GameProps) {
  const { deal = 0 } = place.value;
  const { DealEnd } = formsOf(game.kind);
  if (deal === dealOf(game) && game.phase !== "finished") return <DealEnd game={game} />;
  // The note on why lasts until the next entry. An undo to the deal before needs none.
  return <Redirect screen="table" deal={deal} lapsed={dealOf(game) < deal ? undefined : game.seq} />;
}
