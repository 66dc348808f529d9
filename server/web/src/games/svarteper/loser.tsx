// Who was left with Svarteper: now, or in a deal on the sheet.

import type { ComponentChildren } from "preact";
import type { Game, SheetRow } from "../../api/types.ts";
import { dealOf, isOpen } from "../../features/common/deals.ts";
import { enterUnlessRepeated } from "../../features/common/entering.tsx";
import { Badge, Seats } from "../../features/common/players.tsx";
import { askFirst } from "../../features/common/questions.tsx";
import { scoreOf } from "../../features/common/scores.tsx";
import { SeatTiles } from "../../features/play/seat-tiles.tsx";
import { draft } from "../../state/drafts.ts";
import { shown } from "../../state/engine.ts";
import type { GameProps, ResultForm } from "../../state/kinds.ts";
import { leave } from "../../state/navigation.ts";
import { classes } from "../../ui/classes.ts";
import { Note, Title, useLook } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { CatCard } from "./cat.tsx";

const MOST_CATS = 5;

function askIfLost(game: Game, player: string): void {
  const Portrait = () => (
    <>
      <div class="portrait">
        <Badge player={player} />
        <CatCard />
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
    <span class="cats">
      {Array.from({ length: Math.min(n, MOST_CATS) }, () => (
        <CatCard />
      ))}
    </span>
  );
}

/** The cat with its children beside it, over a large tile for each player. */
export function Losers({ game, children }: GameProps & { children?: ComponentChildren }) {
  const isCrowded = game.players.length > 6;
  return (
    <div class={classes("losers", isCrowded && "crowded")}>
      <div class="asking">
        <CatCard />
        <div>{children}</div>
      </div>
      <SeatTiles
        game={game}
        look="large"
        most={isCrowded ? 4 : 3}
        onPick={(player) => askIfLost(game, player)}
        note={(player) => <Losses n={scoreOf(game, player)} />}
      />
    </div>
  );
}

/** The way to the end from a refereed deal. */
export function DealEnd({ game }: GameProps) {
  useLook("felt", "wide");
  return (
    <>
      <Title>{t("end-of", { deal: dealOf(game) })}</Title>
      <Losers game={game}>
        <h2>{t("who-lost")}</h2>
      </Losers>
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
