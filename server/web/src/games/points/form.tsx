// A deal's points, new or on the sheet: a box for each player, and the keypad that fills them.

import { Table2 } from "lucide-preact";
import type { EventOf, Game, SheetRow } from "../../api/types.ts";
import { numberOf } from "../../base/values.ts";
import { dealOf, dealScope } from "../../features/common/deals.ts";
import { isTrial, preview } from "../../features/common/entering.tsx";
import { Badge, rosterWith, TiledName } from "../../features/common/players.tsx";
import { SaveBar } from "../../features/common/save-bar.tsx";
import { scoreOf } from "../../features/common/scores.tsx";
import { ANY_VISIT, draft } from "../../state/drafts.ts";
import type { DealEndProps, ResultForm } from "../../state/kinds.ts";
import { go } from "../../state/navigation.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { Title, useLook } from "../../ui/layout.tsx";
import { figure, listed } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { Keypad } from "./keypad.tsx";
import { abreast } from "./table.tsx";
import { isSum, pointsIn, type Restart, textFor, typedOnto } from "./typing.ts";

/** A longer number is set smaller. */
const FITS = 5;

interface Boxes {
  /** A sign at the end waits for its digits. */
  typed: [player: string, text: string][];
  /** Whose box the keypad fills. Empty: the first. */
  chosen: string;
  restart: Restart;
}

const countsDown = (game: Game) => Boolean(game.points?.counts_down);

const filledWith = (game: Game, points: Record<string, number> | null | undefined): Boxes => ({
  typed: Object.entries(points ?? {}).map(([player, n]) => [player, textFor(n, countsDown(game))]),
  chosen: "",
  restart: "",
});

const textOf = ({ typed }: Boxes, player: string) => typed.find(([own]) => own === player)?.[1] ?? "";

const isEmpty = (text: string) => /^\s*[-+]?\s*$/.test(text);

/** The form as an event, or what it lacks. An empty box is never taken for 0. `soFar` is the deal as far as it is typed. */
function declared(game: Game, players: string[], boxes: Boxes) {
  const read = players.map((player) => {
    const text = textOf(boxes, player);
    return { player, text, points: pointsIn(text, countsDown(game)) };
  });
  const points = Object.fromEntries(read.map((it) => [it.player, it.points ?? 0]));
  const soFar: EventOf<"points"> = { type: "points", points };
  const odd = read.find((it) => it.points === undefined && !isEmpty(it.text));
  if (odd) return { soFar, hint: t("points-not-whole", { player: odd.player, text: odd.text }) };
  const missing = read.filter((it) => it.points === undefined).map((it) => it.player);
  return missing.length ? { soFar, hint: t("points-missing", { players: listed(missing) }) } : { soFar, event: soFar };
}

export function DealEnd({ game, given }: DealEndProps) {
  useLook("wide");
  const scope = dealScope(game) + (JSON.stringify(given) ?? "");
  const filled = filledWith(game, given?.type === "points" ? given.points : {});
  // The boxes wait while the table looks at something else.
  const [boxes, change, clear] = draft("points", scope, filled, isTrial(game) ? undefined : ANY_VISIT);
  const { event, hint, soFar } = declared(game, game.players, boxes);
  const after = preview(game, soFar).data?.game;
  const ending = after?.phase === "finished" ? t("foretold", { calls: after.prompt }) : "";
  const look = !isTrial(game) && <IconButton icon={Table2} label={t("look-at-sheet")} onTap={() => go("sheet")} />;
  return (
    <>
      <Title sub={t("deals", { dealer: game.dealer })} actions={look}>
        {t("points-of", { deal: dealOf(game) })}
      </Title>
      <Fields game={game} players={game.players} boxes={boxes} totals={after ?? game} onChange={change} />
      <SaveBar game={game} event={event} hint={boxes.typed.length ? (hint ?? ending) : ""} onSaved={clear} />
    </>
  );
}

export function pointsForm(game: Game, players: string[], row?: SheetRow): ResultForm {
  const [boxes, change] = draft(
    "amend",
    `${game.id} ${row?.deal} ${JSON.stringify(row?.points)}`,
    filledWith(game, row?.points),
  );
  const { event, hint } = declared(game, players, boxes);
  const isSame = players.every((player) => numberOf(event?.points, player) === numberOf(row?.points, player));
  return {
    event,
    hint,
    isSame,
    fields: () => <Fields game={game} players={players} boxes={boxes} onChange={change} />,
  };
}

interface FieldsProps {
  game: Game;
  players: string[];
  boxes: Boxes;
  /** The game whose scores stand under the boxes. */
  totals?: Game;
  onChange: (changes: Partial<Boxes>) => void;
}

function Fields({ game, players, boxes, totals, onChange }: FieldsProps) {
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
    const [typed, points] = [text.replace(/-/g, "−"), pointsIn(text, countsDown(game))];
    const result = points === undefined ? typed : figure(points);
    const isAdding = player === chosen && points !== undefined && isSum(text);
    const isFresh = boxes.restart !== null && /\d/.test(text);
    return (
      <Button
        class={classes("box", isFresh && "fresh", points === undefined && !isEmpty(text) && "odd")}
        aria-current={player === chosen}
        onTap={() => choose(player)}
        onFocus={() => player !== chosen && choose(player)}
      >
        <span class="row">
          <Badge player={player} everyone={everyone} />
          {isAdding ? (
            <span class="terms" role="img" aria-label={`${player} ${typed}`}>
              {typed}
            </span>
          ) : (
            <TiledName player={player} />
          )}
        </span>{" "}
        <b class="figure">{result.length > FITS ? <span>{result.slice(0, 2 * FITS)}</span> : result}</b>{" "}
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
