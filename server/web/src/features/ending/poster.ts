// The picture of a finished game. It is as tall as its places and highlights need.

import type { Game, Recap, Standing } from "../../api/types.ts";
import { shown } from "../../state/engine.ts";
import { shortened } from "../../ui/short-names.ts";
import { figure, spokenDay } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { pathsOf, spellsOf } from "./course.ts";
import { summaryOf } from "./ending.tsx";
import { Pen, paintOf, token } from "./pen.ts";
import { headlineOf, placesOf, type Step } from "./places.ts";

const [WIDTH, MIDDLE, EDGE, INNER] = [1080, 540, 70, 940];
const CROWN = "M-30 20-36-16-15 2 0-24 15 2 36-16 30 20z";
const LINE = 68;

/** Its height, and how to draw it from its top. */
type Part = [height: number, draw: (pen: Pen, top: number) => void];

const nameOf = ({ player }: Standing) => shortened(player, shown.roster.value, 16);

const heading = (game: Game): Part => [
  250,
  (pen) => {
    const about = `${summaryOf(game)} · ${spokenDay(game.played_on)}`;
    pen.write(about, MIDDLE, 84, { size: 36, room: INNER, weight: 500, ink: "muted" });
    pen.write(headlineOf(game), MIDDLE, 180, { size: 108, room: INNER });
  },
];

const podium = (steps: Step[]): Part => [
  steps.length ? 480 : 0,
  (pen, top) => {
    const width = Math.min(280, INNER / steps.length);
    for (const [at, step] of [...steps].sort((one, other) => one.order - other.order).entries()) {
      const [x, y] = [MIDDLE + (at - (steps.length - 1) / 2) * width, top + 260 + 40 * step.level];
      const [room, hasWon] = [width - 28, !step.level];
      if (hasWon) pen.path(token("gold"), CROWN, x, y - 226);
      pen.badge(step.player, x, y - 132, hasWon ? 120 : 100);
      pen.write(nameOf(step), x, y - 36, { size: 42, room, weight: 700 });
      pen.box(token(hasWon ? "gold" : "line"), x - width / 2 + 6, y, width - 12, top + 450 - y, 24);
      const ink = hasWon ? "on-gold" : "ink";
      pen.write(figure(step.score), x, (y + top + 456) / 2, { size: hasWon ? 96 : 68, room, ink });
    }
  },
];

const others = (places: Standing[], winners: string[]): Part => [
  Math.ceil(places.length / 2) * LINE + 16,
  (pen, top) => {
    const rows = Math.ceil(places.length / 2);
    for (const [at, place] of places.entries()) {
      const x = places.length > 1 ? 100 + 480 * Math.floor(at / rows) : MIDDLE - 200;
      const y = top + ((at % rows) + 0.5) * LINE;
      pen.write(`${place.rank}`, x + 16, y, { size: 32, room: 40, weight: 500, ink: "muted" });
      pen.badge(place.player, x + 70, y, 50);
      const ink = winners.includes(place.player) ? "gold" : place.seated ? "ink" : "muted";
      pen.write(nameOf(place), x + 108, y, { size: 36, room: 190, weight: 600, align: "left", ink });
      pen.write(figure(place.score), x + 400, y, { size: 40, room: 94, align: "right", ink });
    }
  },
];

function story(game: Game, recap: Recap): Part {
  const [left, width, height] = [EDGE + 40, INNER - 80, 350 + recap.highlights.length * LINE];
  const draw = (pen: Pen, top: number) => {
    const prose = { size: 34, weight: 600, align: "left" } as const;
    pen.box(token("wash"), EDGE, top, INNER, height, 36);
    pen.write(recap.text ?? t("how-it-went"), left, top + 50, { ...prose, size: 30, room: width, ink: "muted" });
    for (const [player, path] of pathsOf(recap, width, 160))
      pen.path(paintOf(player), path, left, top + 94, game.winners.includes(player) ? 10 : 4);
    let x = left;
    for (const { player, deals } of spellsOf(recap)) {
      const length = (deals * width) / (recap.deals.length - 1);
      pen.box(player ? paintOf(player) : token("panel"), x + 2, top + 278, length - 4, 44, 12);
      if (player && length > 50) pen.badge(player, x + length / 2, top + 300, 44);
      x += length;
    }
    for (const [at, { player, text }] of recap.highlights.entries()) {
      pen.badge(player, left + 24, top + 374 + at * LINE, 48);
      pen.write(text, left + 66, top + 374 + at * LINE, { ...prose, room: width - 66 });
    }
  };
  return [height, draw];
}

const foot: Part = [110, (pen, top) => pen.write("Kortbord", MIDDLE, top + 56, { size: 36, room: INNER, ink: "gold" })];

export async function drawPoster(canvas: HTMLCanvasElement, game: Game): Promise<void> {
  // A canvas does not wait for the typeface. Without it, the browser's own will do.
  const letters = game.standings.map(({ player }) => player).join();
  await document.fonts.load(`1px ${token("type")}`, letters).catch(() => {});
  const [places, { recap }] = [placesOf(game), game];
  const told = recap && game.deals_done > 1 ? [story(game, recap)] : [];
  const parts = [heading(game), podium(places.podium), others(places.others, game.winners), ...told, foot];
  Object.assign(canvas, { width: WIDTH, height: parts.reduce((sum, [height]) => sum + height, 0) });

  const pen = new Pen(canvas);
  const light = pen.paper.createRadialGradient(MIDDLE, 450, 0, MIDDLE, 450, 750);
  light.addColorStop(0, token("lamp"));
  light.addColorStop(1, token("ground"));
  pen.paper.fillStyle = light;
  pen.paper.fillRect(0, 0, WIDTH, canvas.height);
  let top = 0;
  for (const [height, draw] of parts) {
    draw(pen, top);
    top += height;
  }
}
