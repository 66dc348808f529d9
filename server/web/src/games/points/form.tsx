// A deal's points, new or on the sheet: a box for each player, and the keypad that fills them.

import type { EventOf, Game, SheetRow } from "../../api/types.ts";
import { numberOf } from "../../base/values.ts";
import { dealOf, dealScope } from "../../features/common/deals.ts";
import { preview } from "../../features/common/entering.tsx";
import { Badge, rosterWith, TiledName } from "../../features/common/players.tsx";
import { SaveBar } from "../../features/common/save-bar.tsx";
import { scoreOf } from "../../features/common/scores.tsx";
import { draft } from "../../state/drafts.ts";
import type { DealEndProps, ResultForm } from "../../state/kinds.ts";
import { Button } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { Title, useLook } from "../../ui/layout.tsx";
import { figure, listed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { Keypad, type Restart, typedOnto } from "./keypad.tsx";
import { abreast } from "./table.tsx";

/** A longer number is set smaller. */
const FITS = 5;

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
  return { event: soFar(players, boxes) };
}

/** The deal as far as it is typed. */
const soFar = (players: string[], boxes: Boxes): EventOf<"points"> => ({
  type: "points",
  points: Object.fromEntries(players.map((player) => [player, Number(textOf(boxes, player)) || 0])),
});

export function DealEnd({ game, given }: DealEndProps) {
  useLook("wide");
  const scope = dealScope(game) + (JSON.stringify(given) ?? "");
  const [boxes, change] = draft("points", scope, filledWith(given?.type === "points" ? given.points : {}));
  const { event, hint } = declared(game.players, boxes);
  const after = preview(game, soFar(game.players, boxes)).data?.game;
  const ending = after?.phase === "finished" ? t("foretold", { calls: after.prompt }) : "";
  return (
    <>
      <Title sub={t("deals", { dealer: game.dealer })}>{t("points-of", { deal: dealOf(game) })}</Title>
      <Fields players={game.players} boxes={boxes} totals={after ?? game} onChange={change} />
      <SaveBar game={game} event={event} hint={boxes.typed.length ? (hint ?? ending) : ""} />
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

interface FieldsProps {
  players: string[];
  boxes: Boxes;
  /** The game whose scores stand under the boxes. */
  totals?: Game;
  onChange: (changes: Partial<Boxes>) => void;
}

function Fields({ players, boxes, totals, onChange }: FieldsProps) {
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
    const typed = text.replace("-", "−");
    const isFresh = boxes.restart !== null && /\d/.test(text);
    return (
      <Button
        class={classes("box", isFresh && "fresh", !isWhole(text) && "odd")}
        aria-current={player === chosen}
        onTap={() => choose(player)}
        onFocus={() => player !== chosen && choose(player)}
      >
        <span class="row">
          <Badge player={player} everyone={everyone} />
          <TiledName player={player} />
        </span>{" "}
        <b class="figure">{typed.length > FITS ? <span>{typed}</span> : typed}</b>{" "}
        {totals && <small>{t("points-total", { total: figure(scoreOf(totals, player)) })}</small>}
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
      <div
        class={classes("boxes", players.length > 6 && "of-a-crowd", players.length < 4 && "one-row")}
        style={{ "--abreast": abreast(players.length) }}
        role="group"
        aria-label={t("points")}
        aria-live="polite"
      >
        {players.map(box)}
      </div>
    </Keypad>
  );
}
