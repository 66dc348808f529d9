// The end of a Komet deal, new or on the sheet: who went out, and what the others held.

import type { EventOf, Game, GameEvent, Payment, SheetRow } from "../../api/types.ts";
import { alike, numberOf } from "../../base/values.ts";
import { paidForCards } from "../../features/common/calls.tsx";
import { dealOf, dealScope } from "../../features/common/deals.ts";
import { enter, isTrial, overruling, preview } from "../../features/common/entering.tsx";
import { SaveBar } from "../../features/common/save-bar.tsx";
import { Gain } from "../../features/common/scores.tsx";
import { draft } from "../../state/drafts.ts";
import type { DealEndProps, GameProps, ResultForm } from "../../state/kinds.ts";
import { leave } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { Face } from "../../ui/cards.tsx";
import { Tag, Title, useLook } from "../../ui/layout.tsx";
import { cardName, listed, signed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { kometOf, starCards } from "./star.tsx";
import { type Tally, TallyFields } from "./tally-fields.tsx";

function toStartFrom(game: Game, given: GameEvent | undefined): Tally {
  if (given?.type !== "tally")
    return { counts: (game.phase === "settling" && game.hands) || {}, holder: "", takers: {} };
  const takers = Object.entries(given.stakes ?? {}).filter(([, player]) => game.players.includes(player));
  const holder = game.players.find((player) => player === given.comet_holder) ?? "";
  return { counts: { ...given.cards_left, [given.winner]: 0 }, holder, takers: Object.fromEntries(takers) };
}

/** The form as an event, or what it lacks. */
function declared(game: Game, players: string[], { counts, holder, takers }: Tally, taken: Record<string, string>) {
  const winner = players.find((player) => numberOf(counts, player) === 0);
  if (!winner) return { hint: t("who-went-out") };
  const missing = players.filter((player) => numberOf(counts, player) === undefined);
  if (missing.length) return { hint: t("counts-missing", { players: listed(missing) }) };
  const others = players.filter((player) => player !== winner);
  const stakes = starCards(game).map((card) => [card, takers[card] ?? taken[card]]);
  const event: EventOf<"tally"> = {
    type: "tally",
    winner,
    cards_left: Object.fromEntries(others.map((player) => [player, counts[player]])),
    comet_holder: holder || undefined,
    stakes: Object.fromEntries(stakes.filter(([, taker]) => taker)),
  };
  return { event };
}

export function DealEnd({ game, given }: DealEndProps) {
  const { stakes_taken: taken, comet_played } = kometOf(game);
  const [tally, change] = draft("tally", dealScope(game) + (JSON.stringify(given) ?? ""), toStartFrom(game, given));
  const { event, hint } = declared(game, game.players, tally, taken);
  // An ordinary tally keeps every taker that is recorded, so only the table's word can change one.
  const dropped = Object.keys(taken).filter((card) => event && !event.stakes?.[card]);
  const doubt = dropped.map((card) => t("drops-stake", { card: cardName(card), player: taken[card] })).join(" ");
  const suggestions = !isTrial(game) && preview(game, event).problem?.suggestions;
  const row = preview(game, event && doubt ? overruling(event) : event).data?.game.last_deal;
  const reminder = row && !comet_played && !tally.holder ? t("nobody-holds-comet") : "";
  const won = row && paidForCards(row).reduce((sum, { chips }) => sum + chips, 0);
  useLook("wide");
  return (
    <>
      <Title sub={t("cards-left")}>{t("end-of", { deal: dealOf(game) })}</Title>
      <TallyFields
        game={game}
        players={game.players}
        tally={tally}
        onChange={change}
        taken={taken}
        figures={(player) => row && <Reckoning row={row} player={player} />}
      />
      <SaveBar
        game={game}
        event={event}
        hint={hint ?? reminder}
        label={row ? t("save-win", { player: row.winner, n: won }) : undefined}
        doubt={doubt}
        remedy={suggestions && <Suspects game={game} suggestions={suggestions} />}
      />
    </>
  );
}

/** What the cards left cost or win a player, after the chips that changed hands earlier in the deal. */
function Reckoning({ row, player }: { row: SheetRow; player: string }) {
  const own = row.payments.filter(({ from, to }) => from === player || to === player);
  const sum = (payments: Payment[]) =>
    payments.reduce((sum, { to, chips }) => sum + (to === player ? chips : -chips), 0);
  const paidFor = (reason: Payment["reason"]) => own.filter((payment) => payment.reason === reason);
  const [dealing, stakes] = [sum(paidFor("dealing")), sum(paidFor("stake"))];
  const earlier = [
    dealing && t("for-dealing", { chips: signed(dealing) }),
    stakes && t("from-star", { chips: signed(stakes) }),
  ];
  return (
    <>
      {own.some(({ from, doubled }) => doubled && from === player) && <Tag>{t("comet-doubles")}</Tag>}
      <small data-testid="earlier">{earlier.filter(Boolean).join(" · ")}</small>
      <Gain change={sum(paidFor("cards_left"))} />
    </>
  );
}

/** The cards of which one may have been entered for the wrong player. */
function Suspects({ game, suggestions }: GameProps & { suggestions: GameEvent[] }) {
  const moves = suggestions.filter((event) => event.type === "reassign");
  const make = (move: GameEvent) => {
    const endsDeal = preview(game, move).data?.game.deals_done !== game.deals_done;
    enter(game, move, () => endsDeal && leave());
  };
  return [...new Set(moves.map(({ player }) => player))].map((player) => (
    <div class="pills suspects">
      <b>{t("really-played", { player })}</b>
      {moves
        .filter((move) => move.player === player)
        .map((move) => (
          <Button class="square" onTap={() => make(move)}>
            <Face card={move.card} look="tiny" />
          </Button>
        ))}
    </div>
  ));
}

export function tallyForm(game: Game, players: string[], row?: SheetRow): ResultForm {
  const taken = row?.stakes_taken ?? {};
  const counts = row ? { ...row.cards_left, [row.winner ?? ""]: 0 } : {};
  const recorded: Tally = { counts, holder: row?.comet_holder ?? "", takers: {} };
  const [typed, change] = draft("amend", `${game.id} ${row?.deal} ${JSON.stringify([recorded, taken])}`, recorded);
  // Someone who is taken out of the deal leaves the comet and their stakes behind.
  const ifThere = (player: string) => (players.includes(player) ? player : "");
  const takers = Object.entries({ ...taken, ...typed.takers }).map(([card, player]) => [card, ifThere(player)]);
  const tally = { ...typed, holder: ifThere(typed.holder), takers: Object.fromEntries(takers) };
  const { event, hint } = declared(game, players, tally, taken);
  return {
    event,
    hint,
    isSame: alike(event, declared(game, players, recorded, taken).event),
    fields: (changes) => (
      <TallyFields
        game={game}
        players={players}
        tally={tally}
        onChange={change}
        taken={taken}
        figures={(player) => <Gain change={numberOf(changes, player)} />}
      />
    ),
  };
}
