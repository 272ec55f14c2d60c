/** What the element may ask of its worker. Each public method is a message. */
import type { Download } from "../download.ts";
import type {
  Description,
  Notice,
  Owner,
  Pick,
  Pointer,
  RawMeasurement,
  Settings,
  State,
  Tools,
} from "../protocol.ts";
import type { Camera, Driver, Plane } from "../types.ts";
import { Change, type Core } from "./core.ts";
import { Command, Display } from "./display.ts";
import { withFiles } from "./files.ts";

const pack = (owners: readonly Owner[]) => [new Int32Array(owners.flat()), owners.length] as const;

export class Session {
  readonly #core: Core;
  readonly #display: Display;
  readonly #notify: (notice: Notice) => void;
  readonly #settings: Partial<Settings> = {};
  #publishedDriver: State["driver"] = null;

  /** `run` is for work that no call is waiting for. */
  constructor(core: Core, notify: (notice: Notice) => void, run: (work: () => void) => void) {
    this.#core = core;
    this.#notify = notify;
    this.#display = new Display(core, { run, canvasSpent: () => notify({ type: "canvas-spent" }) });
    core.call("open");
  }

  /** Tells the element what has changed, and has it drawn. */
  publish(): void {
    const core = this.#core;
    const changed = core.value("take_changes");
    const changes: Partial<State> = changed & Change.tools ? core.ask<Tools>("get_tools") : {};
    if (changed & Change.hover) changes.hover = core.ask("get_hover");
    if (changed & Change.selection) changes.selection = core.ask("get_selection");
    if (changed & Change.hidden) changes.hidden = core.ask("get_hidden");
    if (this.#display.driver !== this.#publishedDriver)
      changes.driver = this.#publishedDriver = this.#display.driver;
    if (Object.keys(changes).length > 0) this.#notify({ type: "state", changes });
    this.#display.schedule();
  }

  attach(canvas: OffscreenCanvas, driver: Driver): void {
    this.#display.attach(canvas, driver);
  }

  resize(width: number, height: number, ratio: number): void {
    this.#display.resize(width, height, ratio);
  }

  /** Settings outlast a model. Those that are undefined are left to the model's file. */
  configure(changes: Partial<Settings>): void {
    const core = this.#core;
    const { mode, background, cube, antialiasing, measuring, picks } = Object.assign(
      this.#settings,
      changes,
    );
    if ("mode" in changes && mode !== undefined) core.call("set_mode", mode);
    if ("background" in changes)
      core.call("set_background", background ? new Float32Array(background) : null);
    if ("cube" in changes) core.call("show_cube", cube ?? true);
    if ("measuring" in changes || "picks" in changes)
      core.call("set_clicks", measuring ?? -1, picks ?? 0);
    if ("antialiasing" in changes) {
      this.#display.antialiasing = antialiasing ?? true;
      this.#display.configure();
    }
  }

  /** Reads a model and keeps it for `open`. With null, drops the one that is kept. */
  async read(download: Download | null): Promise<void> {
    const core = this.#core;
    core.call("read", null);
    if (download) await withFiles(core.module.FS, download, (path) => core.call("read", path));
  }

  /** Returns once the model that was read is on the screen. With null, shows nothing. */
  open(name: string | null): void {
    const core = this.#core;
    if (name === null) core.call("read", null);
    core.call("open");
    this.#notify({
      type: "model",
      name: name ?? "",
      description: name === null ? null : core.ask<Description>("describe"),
    });
    this.configure({ ...this.#settings, antialiasing: this.#display.antialiasing });
    this.#display.refitSavedCamera();
    this.#display.draw();
  }

  /** Draws now, and waits for the device. */
  draw(): void {
    this.#display.draw();
    this.#display.finish();
  }

  whenIdle(): Promise<void> {
    return this.#display.whenIdle();
  }

  capture(width: number, height: number): Blob {
    const { FS } = this.#core.module;
    this.#core.call("capture", "/picture.png", width, height);
    const picture = new Blob([FS.readFile("/picture.png")], { type: "image/png" });
    FS.unlink("/picture.png");
    return picture;
  }

  pointer({ action, x, y, button = 0, modifiers = 0, wheel = 0, isFinger = false }: Pointer): void {
    const { ratio } = this.#display;
    this.#core.call("pointer", action, x * ratio, y * ratio, button, modifiers, wheel, isFinger);
  }

  pinch(x: number, y: number, dx: number, dy: number, factor: number): void {
    this.#core.call(
      "pinch",
      ...[x, y, dx, dy].map((length) => length * this.#display.ratio),
      factor,
    );
  }

  key(character: number, modifiers: number): void {
    this.#core.call("key", character, modifiers);
  }

  fit(toSelection: boolean, animates: boolean): void {
    this.#core.call("run", toSelection ? Command.fitSelection : Command.fit, animates);
  }

  /** A number is a lam_standard_view. */
  setView(view: number | string, animates: boolean): void {
    if (typeof view === "number") this.#core.call("run", Command.view + view, animates);
    else this.#core.call("apply_view", view);
  }

  saveView(name: string): void {
    this.#core.call("save_view", name);
  }

  getCamera(): Camera {
    return this.#core.ask("get_camera");
  }

  setCamera(changes: Partial<Camera>): void {
    const { eye, target, up, height, perspective } = { ...this.getCamera(), ...changes };
    const moves = changes.eye ?? changes.target;
    const pose = [eye, target, changes.up ?? (moves ? [0, 0, 0] : up)].flatMap(([x, y, z]) => [
      x,
      y,
      z,
    ]);
    // In perspective, the height follows from where the eye is.
    this.#core.call(
      "set_camera",
      new Float64Array(pose),
      changes.height ?? (moves && perspective ? NaN : height),
      perspective,
    );
  }

  pick(x: number, y: number, kind: number): Pick | null {
    return this.#core.ask(
      "pick",
      ...[x, y].map((length) => Math.floor(length * this.#display.ratio)),
      kind,
    );
  }

  select(owners: Owner[], scheme: number): void {
    this.#core.call("select", ...pack(owners), scheme);
  }

  search(text: string): number[] {
    return this.#core.ask("search", text);
  }

  setShown(owners: Owner[], isShown: boolean): void {
    this.#core.call("set_shown", ...pack(owners), isShown);
  }

  isolate(owners: Owner[]): void {
    this.#core.call("isolate", ...pack(owners));
  }

  setSections(planes: readonly Plane[]): void {
    this.#core.call(
      "set_sections",
      new Float64Array(planes.flatMap(([a, b, c, d]) => [a, b, c, d])),
      planes.length,
    );
  }

  explode(factor: number): void {
    this.#core.call("explode", factor);
  }

  measure(owners: Owner[]): RawMeasurement {
    this.#core.call("measure", ...pack(owners));
    return this.#core.ask<Tools>("get_tools").measurements.at(-1)!;
  }

  removeMeasurement(id: number): void {
    this.#core.call("remove_measurement", id);
  }
}
