// The second half of a double tap was aimed at the screen of the first. It must not act on the next, or undo the first.

export const QUICK_MS = 400;
/** Nobody plays a second card this soon after the first, but a finger bounces. */
export const BOUNCE_MS = 200;
export const NEAR_PX = 48;
const CONTROLS = "button, input, select, textarea, summary, a, label";
/** A second tap on a text field selects a word. */
const REPEATABLE = "[data-repeats], textarea, input:not([type=checkbox]):not([type=radio]):not([type=file])";

/** What a finger could reach. */
type Offered = Map<Element | null, { meaning: string; box: DOMRect }>;

/** A tap, with what was offered before it acted. */
interface Tap {
  click: MouseEvent;
  target: EventTarget | null;
  control: Element | null;
  offered: Offered;
}

/** Rendering reuses elements, so the same one may mean something new. */
const meaningOf = (control: Element) =>
  control.getAttribute("data-repeats") ?? `${control.getAttribute("aria-label")} ${control.textContent}`;

const controlOf = (event: MouseEvent) => (event.target as Element).closest(CONTROLS);

const isIn = ({ clientX: x, clientY: y }: MouseEvent, box: DOMRect | undefined, slack: number) =>
  Boolean(box && x > box.left - slack && x < box.right + slack && y > box.top - slack && y < box.bottom + slack);

function offeredNow(): Offered {
  const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll(CONTROLS);
  return new Map(Array.from(controls, (one) => [one, { meaning: meaningOf(one), box: one.getBoundingClientRect() }]));
}

/** Whether what `event` hits was there to be aimed at. */
function isMeant(event: MouseEvent, first: Tap, pause: number): boolean {
  const control = controlOf(event);
  if (!control) return !first.control && event.target === first.target;
  const before = first.offered.get(control);
  if (before?.meaning !== meaningOf(control)) return false;
  if (control === first.control)
    return control.matches(REPEATABLE) && (pause >= BOUNCE_MS || !control.matches("[data-paced]"));
  // A neighbour, unless it has slid under the finger or lay beneath the first.
  return isIn(event, before.box, 2) && !isIn(event, first.offered.get(first.control)?.box, -2);
}

/**
 * A control that may be tapped twice in a row says so with `data-repeats`, and changes its value when it no longer may.
 * With `data-paced` too, a bounce still counts once.
 */
export function guardTaps(): void {
  let last: Tap | undefined;
  /** A busy phone reports the second finger before the first one's click. */
  let downs: PointerEvent[] = [];
  /** It is measured while the finger is down, so that the tap need not wait for that. It holds until a tap has acted. */
  let offered: Offered | undefined;
  const judge = (event: MouseEvent) => {
    const finger = downs.filter((down) => down.timeStamp <= event.timeStamp).pop();
    // A key or a screen reader aims at an element, not at a place.
    if (!finger || !event.detail) return;
    // A label passes its click on to its field, and that is no new tap.
    if (event.type === "click") downs = downs.slice(downs.indexOf(finger) + 1);
    const pause = finger.timeStamp - (last?.click.timeStamp ?? 0);
    if (
      last &&
      pause < QUICK_MS &&
      Math.hypot(finger.clientX - last.click.clientX, finger.clientY - last.click.clientY) < NEAR_PX &&
      !isMeant(event, last, pause)
    ) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      last = { click: event, target: event.target, control: controlOf(event), offered: offered ?? offeredNow() };
      offered = undefined;
    }
  };
  const press = (event: PointerEvent) => {
    downs.push(event);
    offered = offeredNow();
  };
  addEventListener("pointerdown", press, true);
  // It is `mousedown` that moves the focus and opens a list, also for a finger.
  addEventListener("mousedown", judge, true);
  addEventListener("click", judge, true);
}
