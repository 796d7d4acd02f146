// The second half of a double tap, a double click or a key struck twice does not reach a control
// that destroys something, or one that the first half has put under the finger. Nor does a press
// that was on its way when such a control appeared unasked.

const DOUBLE_TAP_MS = 400;
const DRIFT_PX = 40;
const CONTROLS = "button, a, summary, label, input";

interface Press {
  time: number;
  control: Element | null;
  /** What the control said. A button that now says something else is another control. */
  words: string | null | undefined;
  /** The key, or else the place on the screen. */
  at: string | { x: number; y: number };
}

/** The latest press that was not the second of a pair. */
let first: Press | null = null;
let isSecond = false;
let replacedAt = Number.NEGATIVE_INFINITY;
let isLate = false;

const controlOf = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest(CONTROLS) : null;

function repeats(earlier: Press, { time, control, at }: Press): boolean {
  if (time - earlier.time >= DOUBLE_TAP_MS) return false;
  if (typeof at === "string" || typeof earlier.at === "string") return at === earlier.at;
  const { x, y } = earlier.at;
  if (Math.hypot(at.x - x, at.y - y) >= DRIFT_PX) return false;
  // A tap beside a control that has kept its place is meant for its neighbour, such as the next tile.
  return (
    control === earlier.control || controlOf(document.elementFromPoint(x, y)) !== earlier.control
  );
}

function note(event: Event, at: Press["at"], mayRepeat = true): void {
  const control = controlOf(event.target);
  const press = { time: event.timeStamp, control, words: control?.textContent, at };
  isSecond = mayRepeat && first !== null && repeats(first, press);
  if (!isSecond) first = press;
  isLate = press.time - replacedAt < DOUBLE_TAP_MS;
}

/** Says that a control is giving way to another, and that no press has asked for it. */
export function expectLatePress(): void {
  replacedAt = performance.now();
}

/** Whether the press under way is the second of a pair. */
export function isSecondPress(): boolean {
  return isSecond;
}

/** Whether the press under way is the second of a pair or late, and this control destroys something. */
export function isSlipOn(control: Element | null): boolean {
  return (isSecond || isLate) && !!control?.hasAttribute("data-destroys");
}

function isSlipOnTarget({ target }: Event): boolean {
  const control = controlOf(target);
  const isAnother = control !== first?.control || control?.textContent !== first?.words;
  return isSlipOn(control) || (isSecond && isAnother);
}

function onKeyDown(event: KeyboardEvent): void {
  // A key that is held down stays one press, however long it is held.
  if (event.repeat && first) first.time = event.timeStamp;
  note(event, event.key);
  const { key, target } = event;
  const isTyped = key === " " && target instanceof HTMLInputElement && target.type !== "checkbox";
  const activates = (key === "Enter" || key === " ") && controlOf(target) && !isTyped;
  if (activates && isSlipOnTarget(event)) event.preventDefault();
}

function onClick(event: MouseEvent): void {
  // A click that no pointer made, such as a screen reader's, has no click count.
  if (event.detail === 0 || !isSlipOnTarget(event)) return;
  event.preventDefault();
  event.stopPropagation();
}

export function guardDoubleTaps(): void {
  let isMouse = true;
  const onPointerDown = (event: PointerEvent): void => {
    isMouse = event.pointerType === "mouse";
    if (!isMouse) note(event, { x: event.clientX, y: event.clientY });
  };
  // The system counts a mouse's clicks, by its owner's settings. Not every browser counts taps.
  const onMouseDown = (event: MouseEvent): void => {
    if (isMouse) note(event, { x: event.clientX, y: event.clientY }, event.detail > 1);
  };
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("pointercancel", () => (first = null), true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("click", onClick, true);
}
