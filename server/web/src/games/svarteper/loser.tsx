// Who was left with Svarteper: now, or in a deal on the sheet.

import type { Game, SheetRow } from "../../api/types.ts";
import { dealOf, isOpen } from "../../features/common/deals.ts";
import { enterUnlessRepeated } from "../../features/common/entering.tsx";
import { Badge, Seats } from "../../features/common/players.tsx";
import { askFirst } from "../../features/common/questions.tsx";
import { scoreOf } from "../../features/common/scores.tsx";
import { draft } from "../../state/drafts.ts";
import { shown } from "../../state/engine.ts";
import type { GameProps, ResultForm } from "../../state/kinds.ts";
import { leave } from "../../state/navigation.ts";
import { Note, Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { Cat } from "./cat.tsx";

const MOST_CATS = 5;

function askIfLost(game: Game, player: string): void {
  const Portrait = () => (
    <>
      <div class="portrait">
        <Badge player={player} />
        <Cat />
      </div>
      {game.ended_by_itself && !isOpen(game) && (
        <Note>{t("ended-by-itself", { last: game.deals_done, deal: dealOf(game) })}</Note>
      )}
    </>
  );
  // While an entry is being rewritten, `game` is as it was before that entry.
  const deal = dealOf(shown.game.value ?? game);
  askFirst({ title: t("lost-question", { player }), text: Portrait, yes: t("yes"), look: "primary large", deal }, () =>
    enterUnlessRepeated(game, { type: "loser", player }, leave),
  );
}

function Losses({ n }: { n: number }) {
  return (
    <span class="cats" role="img" aria-label={t("loss-count", { n })}>
      {Array.from({ length: n > MOST_CATS ? 1 : n }, () => (
        <Cat />
      ))}
      {n > MOST_CATS && `× ${n}`}
    </span>
  );
}

export function Losers({ game }: GameProps) {
  const losses = (player: string) => <Losses n={scoreOf(game, player)} />;
  return <Seats players={game.players} look="large" onPick={(player) => askIfLost(game, player)} note={losses} />;
}

/** The way to the end from a refereed deal. */
export function DealEnd({ game }: GameProps) {
  return (
    <>
      <Title>{t("who-lost")}</Title>
      <Losers game={game} />
    </>
  );
}

export function loserForm(game: Game, players: string[], row?: SheetRow): ResultForm {
  const [{ player }, change] = draft("amend", `${game.id} ${row?.deal} ${row?.loser}`, { player: row?.loser ?? "" });
  return {
    event: players.includes(player) ? { type: "loser", player } : undefined,
    hint: t("who-lost"),
    isSame: player === row?.loser,
    fields: () => (
      <>
        <h2>{t("who-lost")}</h2>
        <Seats players={players} chosen={player} onPick={(player) => change({ player })} />
      </>
    ),
  };
}
