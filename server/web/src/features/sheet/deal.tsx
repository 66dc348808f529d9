// One finished deal: why each player's score moved, and the ways to its mends.

import { ListPlus, type LucideIcon, Strikethrough, Users } from "lucide-preact";
import type { Game, SheetRow } from "../../api/types.ts";
import { ask } from "../../state/dialog.ts";
import { canPlay, views } from "../../state/engine.ts";
import { described, formsOf, type HeldProps } from "../../state/kinds.ts";
import { MENDS, type Mending, place, redirect } from "../../state/navigation.ts";
import { Button, Item } from "../../ui/buttons.tsx";
import { StakesLine } from "../../ui/cards.tsx";
import { Dock, Panel, Pending, Tag, Title, useLook } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { paidForCards } from "../common/calls.tsx";
import { preview } from "../common/entering.tsx";
import { Cancel } from "../common/questions.tsx";
import { Redirect } from "../common/redirect.tsx";
import { SaveBar } from "../common/save-bar.tsx";
import { Mend } from "./mend.tsx";
import { Moves, marksOf, placeOf, withDealer } from "./rows.tsx";

const ICONS: Record<Mending, LucideIcon> = { strike: Strikethrough, insert: ListPlus, restate: Users };

export function Deal({ game, held }: HeldProps) {
  const { deal = 0, stamp, mend } = place.value;
  const { data: sheet, problem } = views.sheet(held);
  useLook("wide");
  if (!sheet) {
    return (
      <>
        <Title>{t("deal", { deal })}</Title>
        <Pending problem={problem} />
      </>
    );
  }
  if (stamp !== placeOf(sheet, deal).stamp) return <Redirect screen="sheet" lapsed={game.seq} />;
  if (mend && mend !== "amend" && canPlay()) return <Mend game={game} sheet={sheet} deal={deal} type={mend} />;
  const index = sheet.rows.findIndex((row) => row.type === "deal" && row.deal === deal);
  const row = index < 0 ? undefined : views.sheetRow(held, index).data;
  if (!row) return <Redirect screen="sheet" />;
  return mend && canPlay() ? <Amend game={game} row={row} /> : <Why game={game} held={held} row={row} />;
}

interface Props {
  game: Game;
  row: SheetRow;
}

function Why({ game, held, row }: Props & HeldProps) {
  const { deal = 0, stamp } = place.value;
  const open = (mend: Mending | "amend") => () => redirect("deal", { deal, stamp, mend });
  const offerMends = () =>
    ask(t("mend-deal", { deal }), () => (
      <>
        <div class="panel list">
          {MENDS.map((mend) => (
            <Item icon={ICONS[mend]} look="leads" note={t(`about-${mend}`)} onTap={open(mend)}>
              {t(`mend-${mend}`)}
            </Item>
          ))}
        </div>
        <Cancel />
      </>
    ));
  const marks = marksOf(row);
  const { has_chips } = described(game.kind);
  return (
    <>
      {/* The result of a game of points is the list itself. */}
      <Title sub={row.points ? t("dealt", { dealer: row.dealer }) : withDealer(row)}>{t("deal", { deal })}</Title>
      {marks.length > 0 && (
        <p class="deal-marks">
          {marks.map((mark) => (
            <Tag>{mark}</Tag>
          ))}
        </p>
      )}
      <Panel title={t("standings-after", { deal })} look="list">
        <Moves
          kind={game.kind}
          places={views.standingsAfter(held, deal).data?.standings ?? []}
          changes={row.changes}
          why={has_chips ? (player) => <Reasons row={row} player={player} /> : undefined}
        />
      </Panel>
      {row.stakes && (
        <div class="deal-star">
          <StakesLine label={t("left-on-star")} stakes={row.stakes} />
        </div>
      )}
      {canPlay() && (
        <Dock>
          <div class="deal-buttons">
            <Button onTap={offerMends}>{t("other-mends")}</Button>
            <Button class="primary" onTap={open("amend")}>
              {t("mend-amend")}
            </Button>
          </div>
        </Dock>
      )}
    </>
  );
}

/** Each payment stands once, with whoever makes it or takes it from the star. The winner's are summed. */
function Reasons({ row, player }: { row: SheetRow; player: string }) {
  const own = row.payments.filter(({ from, to }) => (from ?? to) === player).map(({ text }) => text);
  const won = paidForCards(row).reduce((sum, { to, chips }) => (to === player ? sum + chips : sum), 0);
  if (won) own.push(t("gets-for-cards", { player, n: won }));
  return own.map((text) => <small>{text}</small>);
}

function Amend({ game, row }: Props) {
  const { event: result, hint, isSame, fields } = formsOf(game.kind).resultForm(game, row.players, row);
  const event = result && !isSame ? { ...result, amends: row.deal } : undefined;
  const changes = preview(game, event).data?.calls.find(({ code }) => code === "amended")?.changes;
  const lacking = isSame ? t("amend-hint") : hint;
  return (
    <>
      <Title sub={t("dealt", { dealer: row.dealer })}>{t("title-amend", { deal: row.deal })}</Title>
      {fields(changes)}
      <SaveBar game={game} event={event} hint={event ? undefined : lacking} back="sheet" />
    </>
  );
}
