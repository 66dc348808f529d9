// Crossing a deal out and putting it back, adding a forgotten one, and changing who dealt one or sat in it.

import type { Dealers, EventOf, Game, Sheet } from "../../api/types.ts";
import { ask, dismiss } from "../../state/dialog.ts";
import { draft } from "../../state/drafts.ts";
import { names, referee, views } from "../../state/engine.ts";
import type { GameProps, HeldProps } from "../../state/kinds.ts";
import { go, leave, type Mending, place } from "../../state/navigation.ts";
import { Button } from "../../ui/buttons.tsx";
import { Note, Panel, Title } from "../../ui/layout.tsx";
import { listed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { dealOf, isOpen } from "../common/deals.ts";
import { overruling, preview } from "../common/entering.tsx";
import { Redirect } from "../common/redirect.tsx";
import { SaveBar } from "../common/save-bar.tsx";
import { askToVoid } from "../corrections/questions.tsx";
import { type MendForm, mendForm } from "./mend-form.tsx";
import { Cells, dealsOf, stampOf, withDealer } from "./rows.tsx";

const WAYS: Dealers[] = ["rotate", "keep"];
/** So many dealers tell the two lists apart. */
const DEALERS_SHOWN = 6;

interface Props extends GameProps {
  sheet: Sheet;
  deal: number;
  type: Mending;
}

export function Mend({ game, sheet, deal, type }: Props) {
  return (
    <>
      <Title>
        {t(`title-${type}`, { deal })} {type !== "insert" && <small>{withDealer(dealsOf(sheet)[deal - 1])}</small>}
      </Title>
      {isOpen(game) ? (
        <DealIsOpen game={game} />
      ) : (
        <Fields game={game} sheet={sheet} form={mendForm(game, sheet, deal, type)} />
      )}
    </>
  );
}

/** A deal that was crossed out. */
export function PutBack({ game, held }: HeldProps) {
  const { data: sheet } = views.sheet(held);
  const struck = sheet?.struck?.find((it) => stampOf(it) === place.value.stamp);
  if (!sheet || !struck) return <Redirect screen="sheet" lapsed={game.seq} />;
  const form = { event: struck.put_back as EventOf<"insert"> };
  return (
    <>
      <Title sub={withDealer(struck)}>{t("title-put-back", { deal: struck.before })}</Title>
      {isOpen(game) ? <DealIsOpen game={game} /> : <Fields game={game} sheet={sheet} form={form} />}
    </>
  );
}

function DealIsOpen({ game }: GameProps) {
  return (
    <>
      <Note>{t("mend-waits", { deal: dealOf(game) })}</Note>
      <Button class="primary" onTap={leave}>
        {t("back-to-deal", { deal: dealOf(game) })}
      </Button>
      <Button onTap={() => askToVoid(game)}>{t("misdeal")}</Button>
    </>
  );
}

function Fields({ game, sheet, form }: GameProps & { sheet: Sheet; form: MendForm }) {
  const lists = form.event && dealerLists(game, form.event);
  // An answer is about these two lists, and no others.
  const [{ dealers }, change] = draft<{ dealers?: Dealers }>("dealers", `${lists}`, {});
  const event = lists && !dealers ? undefined : form.event && { ...form.event, dealers };
  const { game: after, calls } = preview(game, event).data ?? {};
  const changes = calls?.find(({ code }) => ["struck", "inserted", "restated"].includes(code))?.changes;
  const scores = Object.fromEntries(after?.standings.map(({ player, score }) => [player, score]) ?? []);
  const everyone = [...new Set([...sheet.players, ...Object.keys(scores)])];
  const lacking = lists ? t("choose-dealers") : form.hint;
  return (
    <>
      {form.fields?.(changes)}
      {lists && (
        <Panel title={t("who-really-dealt")}>
          {WAYS.map((way, index) => (
            <Button class="choice" aria-pressed={way === dealers} onTap={() => change({ dealers: way })}>
              {t(`dealers-${way}`)} <small>{lists[index]}</small>
            </Button>
          ))}
          {form.event?.type !== "restate" && <p class="hint">{t("new-numbers")}</p>}
        </Panel>
      )}
      {after && (
        <Panel title={t("after-saving")}>
          <Cells kind={game.kind} players={everyone} scores={scores} changes={changes} />
        </Panel>
      )}
      <SaveBar
        game={game}
        event={event}
        hint={event ? undefined : lacking}
        back="sheet"
        onSaved={() => (after ?? game).phase !== "finished" && offerSeats(game, form.added)}
      />
    </>
  );
}

/** Who dealt the later deals by each of `WAYS`, from where they part. Undefined if they never do. */
function dealerLists(game: Game, mend: EventOf<Mending>): string[] | undefined {
  return referee.memo("dealers", [game, JSON.stringify(mend)], () => {
    const [rotated, kept] = WAYS.map((dealers) => {
      const { data, problem } = preview(game, { ...mend, dealers });
      return problem?.can_overrule ? preview(game, overruling({ ...mend, dealers })).data : data;
    });
    const lists = rotated && kept && views.laterDealers(rotated, kept);
    if (!lists) return undefined;
    return [lists.rotated, lists.kept].map((list) => {
      const shown = list.slice(0, DEALERS_SHOWN);
      const said = shown.map((dealer, index) => t("dealt-deal", { dealer, deal: lists.first_deal + index }));
      return said.join(" ") + (shown.length < list.length ? " …" : "");
    });
  }).data;
}

/** A mend changes one deal, and never who sits at the table now. */
function offerSeats(game: Game, added: string[] = []): void {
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
