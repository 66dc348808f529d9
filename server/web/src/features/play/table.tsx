// The game as it is played.

import { choices, choose } from "../../state/choices.ts";
import { ANY_VISIT, draft } from "../../state/drafts.ts";
import { canPlay } from "../../state/engine.ts";
import { type GameProps, screensOf } from "../../state/kinds.ts";
import { place } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { Note } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { Heading, Result } from "../common/calls.tsx";
import { dealOf } from "../common/deals.ts";
import { Redirect } from "../common/redirect.tsx";
import { Balances } from "../common/scores.tsx";
import { GameOver } from "./game-over.tsx";
import { Watch } from "./watch.tsx";

export function Table({ game }: GameProps) {
  if (!canPlay()) return <Watch game={game} />;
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
        <Result game={game} />
        <Balances game={game} />
        <Heading game={game} />
        <Button class="primary large" onTap={() => change({ seen: true })}>
          {t("next-deal")}
        </Button>
      </>
    );
  }
  const { modes, Table } = screensOf(game.kind);
  const modeButton = modes && (
    <Button class="mode" onTap={() => choose({ [game.kind]: !isInFull })}>
      {t(modes[Number(isInFull)])}
    </Button>
  );
  return <Table game={game} isInFull={isInFull} modeButton={modeButton} />;
}

/** The form for a deal's end, unless another phone got there first. */
export function DealEnd({ game }: GameProps) {
  const { deal = 0 } = place.value;
  const { DealEnd } = screensOf(game.kind);
  if (deal === dealOf(game) && game.phase !== "finished") return <DealEnd game={game} />;
  // The note on why lasts until the next entry. An undo to the deal before needs none.
  return <Redirect screen="table" deal={deal} lapsed={dealOf(game) < deal ? undefined : game.seq} />;
}
