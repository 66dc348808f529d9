// Taps as a person makes them. The page takes a quick tap in the same place for the second half of a double tap.

import { skipAhead } from "./clock.js";
import { importSources } from "./sources.js";

const { BOUNCE_MS, NEAR_PX, QUICK_MS } = await importSources("device/taps.ts");

export { QUICK_MS };

/** A banner may move a button between the look and the tap. */
const DRIFT_PX = 40;
const lastTaps = new WeakMap();
const paced = new WeakSet();

/** Runs in the page: where a tap will land. Nowhere known, if the page has to be scrolled first. */
function aim(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  const at = { x: x + width / 2, y: y + height / 2 };
  const inSight = y >= 0 && y + height <= innerHeight && control.contains(document.elementFromPoint(at.x, at.y));
  // Playwright also scrolls to a control that is in sight but within the page's scroll padding.
  const padding = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingBottom) || 0;
  const staysPut = y + height <= innerHeight - padding;
  const repeats = { scene: control.getAttribute("data-repeats"), isPaced: control.matches("[data-paced]") };
  return inSight ? { ...(staysPut && at), ...repeats } : {};
}

/** How long a person would take before tapping at `next`. */
function hesitation(last, next) {
  const isRepeat = next.scene && next.scene === last?.scene;
  if (!last || (isRepeat && !next.isPaced)) return 0;
  const isFar = Math.hypot(next.x - last.x, next.y - last.y) > NEAR_PX + DRIFT_PX;
  return isFar ? 0 : Math.max(0, last.at + (isRepeat ? BOUNCE_MS : QUICK_MS) + 10 - performance.now());
}

/** From now on, every locator lets time pass before a tap or a click that would be taken for half of a double tap. */
export function paceTaps(page) {
  const locators = Object.getPrototypeOf(page.locator("body"));
  if (paced.has(locators)) return;
  paced.add(locators);
  for (const name of ["tap", "click", "dblclick"]) {
    const act = locators[name];
    locators[name] = async function (options) {
      const middle = await this.evaluate(aim, undefined, { timeout: options?.timeout });
      const next = options?.position ? {} : middle;
      const wait = hesitation(lastTaps.get(this.page()), next);
      if (wait) await this.page().evaluate(skipAhead, wait);
      await act.call(this, options);
      lastTaps.set(this.page(), { ...next, at: performance.now() });
    };
  }
}

const FINGER_DOWN_MS = 30;

/** Real touch input with a clock of its own, so that the gaps between taps hold however busy the machine is. */
export class Finger {
  #lifted = 0;

  static async on(phone) {
    const { page, context } = phone;
    return Object.assign(new Finger(), { page, devtools: await context.newCDPSession(page) });
  }

  /** Comes down `gap` ms after the last tap ended. Without a gap, long after. */
  tap({ x, y }, gap) {
    const down = gap ? this.#lifted + gap : Math.max(Date.now(), this.#lifted + 2 * QUICK_MS);
    this.#lifted = down + FINGER_DOWN_MS;
    // This clock may be ahead of the real one, and a locator's next tap must wait for it.
    lastTaps.set(this.page, { x, y, at: performance.now() + this.#lifted - Date.now() });
    const send = (type, touchPoints, at) =>
      this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: at / 1000 });
    // Sent together, or a slow answer to the first would make a long press of it.
    return Promise.all([send("touchStart", [{ x, y }], down), send("touchEnd", [], this.#lifted)]);
  }
}

/** Runs in the page: the middle of a control, once it is scrolled clear of whatever covers it. */
export async function uncovered(control) {
  const middle = () => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  // A new screen scrolls to its top in its first frame.
  await new Promise(requestAnimationFrame);
  if (!control.contains(document.elementFromPoint(middle().x, middle().y))) {
    control.scrollIntoView({ block: "center" });
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  }
  return middle();
}
