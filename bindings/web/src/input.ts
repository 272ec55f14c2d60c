/** Turns the mouse, fingers and keys on the picture into events for the core's controller. */
import { Action, type Pointer } from "./protocol.ts";

export interface InputSink {
  pointer(event: Pointer): void;
  /** Moves the picture by `dx` and `dy` CSS pixels, and magnifies it by `factor` about `x` and `y`. */
  pinch(x: number, y: number, dx: number, dy: number, factor: number): void;
  key(character: number, modifiers: number): void;
}

interface Point {
  x: number;
  y: number;
}

const LEFT_BUTTON = 1;
/** A tap wanders farther than a click. In CSS pixels. */
const TAP_SLACK = 10;
const ARROW_STEP = 25;
const arrows: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const zoomKeys: Partial<Record<string, number>> = { "+": 1, "=": 1, "-": -1 };

function modifiersOf(event: MouseEvent | KeyboardEvent): number {
  return (
    (event.shiftKey ? 1 : 0) | (event.ctrlKey || event.metaKey ? 2 : 0) | (event.altKey ? 4 : 0)
  );
}

const placeOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** One finger is the left button. Two pan and zoom, and nothing else happens until all are lifted. */
class Fingers {
  readonly #sink: InputSink;
  readonly #places = new Map<number, Point>();
  #gesture: "tap" | "drag" | "pinch" = "tap";

  constructor(sink: InputSink) {
    this.#sink = sink;
  }

  #send(action: number, place: Point): void {
    this.#sink.pointer({ action, ...place, button: LEFT_BUTTON, isFinger: true });
  }

  press(id: number, place: Point): void {
    if (this.#places.size === 0) {
      this.#gesture = "tap";
      this.#send(Action.press, place);
    } else if (this.#gesture !== "pinch") {
      // Cancelling a drag would turn the model back, and releasing a tap would select.
      this.#send(
        this.#gesture === "drag" ? Action.release : Action.cancel,
        [...this.#places.values()][0],
      );
      this.#gesture = "pinch";
    }
    this.#places.set(id, place);
  }

  move(id: number, to: Point): void {
    const from = this.#places.get(id);
    if (!from || (this.#gesture === "tap" && distance(from, to) < TAP_SLACK)) return;
    this.#places.set(id, to);
    if (this.#gesture !== "pinch") {
      this.#gesture = "drag";
      this.#send(Action.move, to);
    } else if (this.#places.size === 2) {
      const other = [...this.#places.values()].find((place) => place !== to)!;
      const factor = Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1);
      this.#sink.pinch(
        (to.x + other.x) / 2,
        (to.y + other.y) / 2,
        (to.x - from.x) / 2,
        (to.y - from.y) / 2,
        factor,
      );
    }
  }

  lift(id: number, action: number): void {
    const place = this.#places.get(id);
    this.#places.delete(id);
    if (!place) return;
    if (this.#gesture !== "pinch") this.#send(action, place);
    this.#send(Action.leave, place);
  }
}

function listenToPointers(area: HTMLElement, sink: InputSink): void {
  const fingers = new Fingers(sink);
  let button = 0;
  const send = (action: number, event: MouseEvent, wheel = 0) =>
    sink.pointer({ action, ...placeOf(event), button, modifiers: modifiersOf(event), wheel });

  area.onpointerdown = (event) => {
    area.setPointerCapture(event.pointerId);
    if (event.pointerType === "touch") return fingers.press(event.pointerId, placeOf(event));
    if (event.button > 2) return;
    button = event.button + 1;
    send(Action.press, event);
  };
  area.onpointermove = (event) =>
    event.pointerType === "touch"
      ? fingers.move(event.pointerId, placeOf(event))
      : send(Action.move, event);
  const end = (action: number) => (event: PointerEvent) =>
    event.pointerType === "touch" ? fingers.lift(event.pointerId, action) : send(action, event);
  area.onpointerup = end(Action.release);
  area.onpointercancel = end(Action.cancel);
  area.onpointerleave = (event) => send(Action.leave, event);
  area.oncontextmenu = (event) => event.preventDefault();
  area.onmousedown = (event) => {
    if (event.button === 1) event.preventDefault(); // It would start the browser's own scrolling.
  };
  const turnWheel = (event: WheelEvent) => {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns with Control held.
    const isPinch = event.ctrlKey && Math.abs(event.deltaY) < 50;
    const notch = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL ? 3 : isPinch ? 14 : 100;
    send(Action.wheel, event, -event.deltaY / notch);
  };
  area.addEventListener("wheel", turnWheel, { passive: false });
}

/** Arrows drag from the middle of the picture, so they orbit, or with Shift pan. */
function handleKey(area: HTMLElement, sink: InputSink, event: KeyboardEvent): boolean {
  const middle = { x: area.clientWidth / 2, y: area.clientHeight / 2 };
  const modifiers = modifiersOf(event);
  const arrow = arrows[event.key];
  const wheel = zoomKeys[event.key];
  // By the key's place, so that shortcuts work in any keyboard layout.
  const character = /^(?:Key|Digit|Numpad)([F0-6])$/.exec(event.code)?.[1].toLowerCase();
  if (arrow) {
    const to = { x: middle.x + ARROW_STEP * arrow.x, y: middle.y + ARROW_STEP * arrow.y };
    sink.pointer({ action: Action.press, ...middle, button: LEFT_BUTTON, modifiers });
    sink.pointer({ action: Action.move, ...to, modifiers });
    sink.pointer({ action: Action.release, ...to, button: LEFT_BUTTON, modifiers });
  } else if (wheel) sink.pointer({ action: Action.wheel, ...middle, wheel });
  else if (character) sink.key(character.charCodeAt(0), modifiers);
  else if (event.key === "Escape") sink.key(27, 0);
  else return false;
  return true;
}

export function listen(area: HTMLElement, sink: InputSink): void {
  listenToPointers(area, sink);
  area.onkeydown = (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && handleKey(area, sink, event))
      event.preventDefault();
  };
}
