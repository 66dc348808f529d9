// Draws on a canvas with the page's own typeface and colours.

import { shown } from "../../state/engine.ts";
import { initials } from "../../ui/short-names.ts";
import { colourOf } from "../common/players.tsx";

/** The value of a token, for an element of that class. */
export function token(name: string, className = "felt"): string {
  const probe = document.body.appendChild(Object.assign(document.createElement("i"), { className }));
  const value = getComputedStyle(probe).getPropertyValue(`--${name}`);
  probe.remove();
  return value;
}

export const paintOf = (player: string): string => token("colour", colourOf(player));

interface Lettering {
  size: number;
  /** Wider text is set smaller. */
  room: number;
  weight?: number;
  ink?: string;
  align?: CanvasTextAlign;
}

export class Pen {
  readonly paper: CanvasRenderingContext2D;
  #type = token("type");

  constructor(canvas: HTMLCanvasElement) {
    this.paper = canvas.getContext("2d") as CanvasRenderingContext2D;
    Object.assign(this.paper, { textBaseline: "middle", lineCap: "round", lineJoin: "round" });
  }

  write(text: string, x: number, y: number, { size, room, weight = 800, ink = "ink", align = "center" }: Lettering) {
    const font = (pixels: number) => `${weight} ${pixels}px ${this.#type}`;
    Object.assign(this.paper, { font: font(size), fillStyle: token(ink), textAlign: align });
    this.paper.font = font(size * Math.min(1, room / this.paper.measureText(text).width));
    this.paper.fillText(text, x, y);
  }

  /** With round corners, which an older canvas has no call for. */
  box(paint: string, x: number, y: number, width: number, height: number, corner: number): void {
    const r = Math.min(corner, width / 2, height / 2);
    const turn = (dx: number, dy: number) => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
    const [across, down] = [width - 2 * r, height - 2 * r];
    const top = `M${x + r} ${y}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}`;
    this.paper.fillStyle = paint;
    this.paper.fill(new Path2D(`${top}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}`));
  }

  /** An SVG path, from `x` and `y`. Without a `width` it is filled. */
  path(paint: string, path: string, x: number, y: number, width?: number): void {
    this.paper.translate(x, y);
    Object.assign(this.paper, { fillStyle: paint, strokeStyle: paint, lineWidth: width });
    if (width) this.paper.stroke(new Path2D(path));
    else this.paper.fill(new Path2D(path));
    this.paper.translate(-x, -y);
  }

  badge(player: string, x: number, y: number, size: number): void {
    this.box(paintOf(player), x - size / 2, y - size / 2, size, size, size);
    this.write(initials(player, shown.roster.value), x, y + size / 30, { size: size / 2, room: size, ink: "white" });
  }
}
