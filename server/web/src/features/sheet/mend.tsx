// Crossing a deal out and putting it back, adding a forgotten one, and changing who dealt one or sat in it.

import { Hourglass } from "lucide-preact";
import type { Entered, EventOf, Game, Sheet } from "../../api/types.ts";
import { ask, dismiss } from "../../state/dialog.ts";
import { names, views } from "../../state/engine.ts";
import type { GameProps, HeldProps } from "../../state/kinds.ts";
import { go, leave, type Mending, place } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dock, Empty, Panel, Title, useLook } from "../../ui/layout.tsx";
import { listed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { dealOf, isOpen } from "../common/deals.ts";
import { preview } from "../common/entering.tsx";
import { answer, Cancel } from "../common/questions.tsx";
import { Redirect } from "../common/redirect.tsx";
import { SaveBar } from "../common/save-bar.tsx";
import { askToVoid } from "../corrections/questions.tsx";
import { askWhoDealt, changesOf, DealerChoice, waysOf } from "./later-dealers.tsx";
import { type MendForm, mendForm } from "./mend-form.tsx";
import { dealsOf, Moves, stampOf, withDealer } from "./rows.tsx";

interface Props extends GameProps {
  sheet: Sheet;
  deal: number;
  type: Mending;
}

export function Mend({ game, sheet, deal, type }: Props) {
  const title = t(`title-${type}`, { deal });
  const sub = type !== "insert" && <span class="clamped one-line">{withDealer(dealsOf(sheet)[deal - 1])}</span>;
  return (
    <>
      <Title sub={sub}>{title}</Title>
      {isOpen(game) ? (
        <DealIsOpen game={game} />
      ) : type === "strike" ? (
        <Plain game={game} sheet={sheet} mend={{ type, deal }} label={t("cross-out")} />
      ) : (
        <Filled game={game} form={mendForm(game, sheet, deal, type)} />
      )}
    </>
  );
}

/** A deal that was crossed out. */
export function PutBack({ game, held }: HeldProps) {
  useLook("wide");
  const { data: sheet } = views.sheet(held);
  const struck = sheet?.struck?.find((it) => stampOf(it) === place.value.stamp);
  if (!sheet || !struck) return <Redirect screen="sheet" lapsed={game.seq} />;
  const label = t("put-back", { deal: struck.before });
  return (
    <>
      <Title>{t("title-crossed-out")}</Title>
      <p class="hint deal-marks">{withDealer(struck)}</p>
      {isOpen(game) ? (
        <DealIsOpen game={game} />
      ) : (
        <Plain game={game} sheet={sheet} mend={struck.put_back as EventOf<"insert">} label={label} />
      )}
    </>
  );
}

function DealIsOpen({ game }: GameProps) {
  return (
    <>
      <Empty icon={Hourglass} title={t("being-played", { deal: dealOf(game) })}>
        {t("mend-waits")}
      </Empty>
      <Dock>
        <div class="turn-row">
          <Button onTap={() => askToVoid(game)}>{t("misdeal")}</Button>
          <Button class="primary" onTap={leave}>
            {t("back-to-deal", { deal: dealOf(game) })}
          </Button>
        </div>
      </Dock>
    </>
  );
}

/** A mend with no fields. Who dealt the later deals is asked first, above the scores that follow from it. */
function Plain({ game, sheet, mend, label }: GameProps & { sheet: Sheet; mend: EventOf<Mending>; label: string }) {
  const { question, event } = askWhoDealt(game, mend);
  const { data } = preview(game, event);
  const after = data?.game.standings ?? [];
  // In the sheet's order, so that a change of mind moves nobody.
  const places = [...new Set([...sheet.players, ...after.map(({ player }) => player)])].map((player) => ({
    player,
    score: after.find((it) => it.player === player)?.score,
  }));
  // The list has the changes, so the verdict need not repeat them.
  const hint = !event ? t("choose-dealers") : mend.type === "strike" ? t("stays-readable") : "";
  return (
    <>
      {question}
      <Panel title={t("after-saving")} look="list">
        <Moves kind={game.kind} places={places} changes={changesOf(data)} />
      </Panel>
      <SaveBar game={game} event={event} hint={hint} label={label} back="sheet" />
    </>
  );
}

/** A mend whose fields may fill the screen. Who dealt the later deals is asked when it is saved. */
function Filled({ game, form }: GameProps & { form: MendForm }) {
  const ways = form.event && waysOf(game, form.event);
  const { data } = preview(game, form.event);
  const askLast = (event: Entered, save: (event: Entered) => void) => {
    if (!ways) return save(event);
    const Body = () => (
      <>
        <DealerChoice ways={ways} onPick={answer((dealers) => save({ ...(event as EventOf<Mending>), dealers }))} />
        <Cancel />
      </>
    );
    ask(t("who-really-dealt"), Body, { deal: dealOf(game) });
  };
  return (
    <>
      {form.fields(ways ? undefined : changesOf(data))}
      <SaveBar
        game={game}
        event={form.event}
        hint={ways ? t("dealers-are-next") : form.hint}
        back="sheet"
        askLast={askLast}
        onSaved={() => (data?.game ?? game).phase !== "finished" && offerSeats(game, form.added)}
      />
    </>
  );
}

/** A mend changes one deal, and never who sits at the table now. */
function offerSeats(game: Game, added: string[]): void {
  const players = added.filter((player) => !names.among(game.players, player));
  if (!players.length) return;
  ask(t("not-seated", { n: players.length, players: listed(players) }), () => (
    <>
      <p>{t("not-seated-hint")}</p>
      <Button class="primary" onTap={() => go("seating")}>
        {t("change-seats")}
      </Button>
      <Button onTap={dismiss}>{t("keep-seats")}</Button>
    </>
  ));
}
