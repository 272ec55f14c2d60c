/** Keeps the picture up to date. It asks for a frame or a timer only while the core has something
 *  due, so an idle viewer runs no code at all. */
import type { Camera, Driver } from "../types.ts";
import type { Core } from "./core.ts";
import { Surface } from "./surface.ts";

/** As lam_command. */
export const Command = { fit: 39, fitSelection: 40, view: 64 } as const;

/** Limits on the canvas. Past them the browser stretches the picture. */
const LONGEST_SIDE = 4096;
const DENSEST = { webgl: 3, software: 2 };

/** The default of lamina-render's --size. */
const SAVED_BOX = { width: 1280, height: 960, ratio: 1 };

export interface DisplayObserver {
  /** Runs work that no call is waiting for, and reports what came of it. */
  run(work: () => void): void;
  canvasSpent(): void;
}

export class Display {
  readonly #core: Core;
  readonly #observer: DisplayObserver;
  #surface: Surface | undefined;
  #box = { width: 640, height: 480, ratio: 1 };
  #size = { width: 640, height: 480 };
  #cancel: (() => void) | undefined;
  #idlers: (() => void)[] = [];
  /** The canvas's pixels per CSS pixel. */
  ratio = 1;
  antialiasing = true;

  constructor(core: Core, observer: DisplayObserver) {
    this.#core = core;
    this.#observer = observer;
  }

  get driver(): "webgl" | "software" | null {
    return this.#surface?.driver ?? null;
  }

  attach(canvas: OffscreenCanvas, driver: Driver): void {
    this.#surface?.close();
    this.#surface = new Surface(this.#core, canvas, driver, {
      opened: () => this.#observer.run(() => this.configure()),
      spent: () => this.#observer.canvasSpent(),
    });
    this.#surface.open();
  }

  guard(work: () => void): void {
    if (this.#surface) this.#surface.guard(work);
    else work();
  }

  configure(): void {
    const { width, height, ratio } = this.#box;
    const driver = this.driver ?? "software";
    this.ratio = Math.max(
      0.25,
      Math.min(ratio, DENSEST[driver], LONGEST_SIDE / Math.max(width, height)),
    );
    const pixels = (length: number) => Math.max(1, Math.round(length * this.ratio));
    this.#size = { width: pixels(width), height: pixels(height) };
    // On a dense screen the software driver is already drawing four pixels for each CSS pixel.
    const antialiasing = this.antialiasing && (driver === "webgl" || this.ratio < 2);
    this.guard(() =>
      this.#core.call("configure", this.#size.width, this.#size.height, this.ratio, antialiasing),
    );
  }

  #isFitted(): boolean {
    const core = this.#core;
    const now = core.ask<Camera>("get_camera");
    core.call("run", Command.fit, false);
    const fitted = core.ask<Camera>("get_camera");
    core.call(
      "set_camera",
      new Float64Array([now.eye, now.target, now.up].flat()),
      now.height,
      now.perspective,
    );
    const shift = Math.hypot(...fitted.target.map((value, axis) => value - now.target[axis]));
    return shift + Math.abs(fitted.height - now.height) < 1e-3 * now.height;
  }

  /** A model that fills the picture goes on doing so, as when a panel opens or a phone is turned. */
  resize(width: number, height: number, ratio: number): void {
    const wasFitted = this.#isFitted();
    this.#box = { width, height, ratio };
    this.configure();
    if (wasFitted) this.#core.call("run", Command.fit, false);
  }

  /** A file's camera that was fitted to lamina-render's picture would crop the model on a phone. */
  refitSavedCamera(): void {
    const { width, height, ratio } = this.#box;
    this.#box = SAVED_BOX;
    this.configure();
    this.resize(width, height, ratio);
  }

  draw(): void {
    this.#core.call("tick", performance.now() / 1000);
    if (this.#core.value("is_stale")) this.#surface?.draw(this.#size.width, this.#size.height);
  }

  finish(): void {
    this.#surface?.finish();
  }

  whenIdle(): Promise<void> {
    return new Promise((resolve) => this.#idlers.push(resolve));
  }

  /** Call this after anything that may have changed the picture. */
  schedule(): void {
    this.#cancel?.();
    const wait = this.#core.value("timeout");
    const frame = () => this.#observer.run(() => this.draw());
    if (wait === 0 || this.#core.value("is_stale")) {
      const request = requestAnimationFrame(frame);
      this.#cancel = () => cancelAnimationFrame(request);
    } else if (wait < Infinity) {
      const timer = setTimeout(frame, Math.ceil(1000 * wait));
      this.#cancel = () => clearTimeout(timer);
    } else for (const resolve of this.#idlers.splice(0)) resolve();
  }
}
