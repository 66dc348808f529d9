// A deal's points, new or on the sheet: a box for each player, and the keypad that fills them.

import type { EventOf, Game, SheetRow } from "../../api/types.ts";
import { numberOf } from "../../base/values.ts";
import { dealOf, dealScope } from "../../features/common/deals.ts";
import { preview } from "../../features/common/entering.tsx";
import { colourOf, rosterWith, TiledName } from "../../features/common/players.tsx";
import { SaveBar } from "../../features/common/save-bar.tsx";
import { scoreOf } from "../../features/common/scores.tsx";
import { draft } from "../../state/drafts.ts";
import type { DealEndProps, ResultForm } from "../../state/kinds.ts";
import { Button } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { Title } from "../../ui/layout.tsx";
import { figure, listed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { Keypad, type Restart, typedOnto } from "./keypad.tsx";

interface Boxes {
  /** A lone "-" waits for its digits. */
  typed: [player: string, text: string][];
  /** Whose box the keypad fills. Empty: the first. */
  chosen: string;
  restart: Restart;
}

const filledWith = (points: Record<string, number> | null | undefined): Boxes => ({
  typed: Object.entries(points ?? {}).map(([player, n]) => [player, `${n}`]),
  chosen: "",
  restart: "",
});

const textOf = ({ typed }: Boxes, player: string) => typed.find(([own]) => own === player)?.[1] ?? "";

/** Or on its way to be. */
const isWhole = (text: string) => /^\s*[-+]?\d*\s*$/.test(text);

/** The form as an event, or what it lacks. An empty box is never taken for 0. */
function declared(players: string[], boxes: Boxes): { event?: EventOf<"points">; hint?: string } {
  const odd = players.find((player) => !isWhole(textOf(boxes, player)));
  if (odd) return { hint: t("points-not-whole", { player: odd, text: textOf(boxes, odd) }) };
  const missing = players.filter((player) => !/\d/.test(textOf(boxes, player)));
  if (missing.length) return { hint: t("points-missing", { players: listed(missing) }) };
  const points = Object.fromEntries(players.map((player) => [player, Number(textOf(boxes, player)) || 0]));
  return { event: { type: "points", points } };
}

/** The totals that Save would give. The boxes show the rest. */
function outlook(after: Game | undefined): string | undefined {
  if (!after) return undefined;
  const totals = after.players.map((player) => `${player} ${figure(scoreOf(after, player))}`).join(", ");
  return after.phase === "finished" ? t("foretold", { calls: after.prompt }) : t("new-totals", { totals });
}

export function DealEnd({ game, given }: DealEndProps) {
  const scope = dealScope(game) + (JSON.stringify(given) ?? "");
  const [boxes, change] = draft("points", scope, filledWith(given?.type === "points" ? given.points : {}));
  const { event, hint } = declared(game.players, boxes);
  return (
    <>
      <Title>{t("points-of", { deal: dealOf(game) })}</Title>
      <Fields players={game.players} boxes={boxes} onChange={change} />
      <SaveBar game={game} event={event} hint={hint ?? outlook(preview(game, event).data?.game)} />
    </>
  );
}

export function pointsForm(game: Game, players: string[], row?: SheetRow): ResultForm {
  const [boxes, change] = draft(
    "amend",
    `${game.id} ${row?.deal} ${JSON.stringify(row?.points)}`,
    filledWith(row?.points),
  );
  const { event, hint } = declared(players, boxes);
  const isSame = players.every((player) => numberOf(event?.points, player) === numberOf(row?.points, player));
  return { event, hint, isSame, fields: () => <Fields players={players} boxes={boxes} onChange={change} /> };
}

function Fields({
  players,
  boxes,
  onChange,
}: {
  players: string[];
  boxes: Boxes;
  onChange: (changes: Partial<Boxes>) => void;
}) {
  const chosen = players.includes(boxes.chosen) ? boxes.chosen : players[0];
  // A mend may name someone who is new to the game.
  const everyone = rosterWith(players);
  const choose = (player: string) => onChange({ chosen: player, restart: "" });
  const press = (key: string) => {
    const [text, restart] = typedOnto(textOf(boxes, chosen), boxes.restart, key);
    onChange({ typed: [...boxes.typed.filter(([player]) => player !== chosen), [chosen, text]], restart });
  };
  const restZero = () =>
    onChange({ typed: players.map((player) => [player, textOf(boxes, player) || "0"]), restart: "" });
  const box = (player: string) => {
    const text = textOf(boxes, player);
    const isFresh = boxes.restart !== null && /\d/.test(text);
    return (
      <Button
        class={classes("box", colourOf(player, everyone), isFresh && "fresh", !isWhole(text) && "odd")}
        aria-current={player === chosen}
        onTap={() => choose(player)}
        onFocus={() => player !== chosen && choose(player)}
      >
        <TiledName player={player} /> <b>{text.replace("-", "−") || "\u00a0"}</b>
      </Button>
    );
  };
  return (
    <Keypad
      scope={chosen}
      onPress={press}
      onNext={() => choose(players[(players.indexOf(chosen) + 1) % players.length])}
      onLeave={() => choose(chosen)}
      onRestZero={players.every((player) => textOf(boxes, player)) ? undefined : restZero}
    >
      <div class="boxes" role="group" aria-label={t("points")} aria-live="polite">
        {players.map(box)}
      </div>
    </Keypad>
  );
}
