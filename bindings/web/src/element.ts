/** <lamina-viewer>: its attributes, methods and events. docs/web.md is its manual. */
import { Mirror, placeIn, toMeasurement } from "./mirror.ts";
import type { Remote } from "./remote.ts";
import { Shell } from "./shell.ts";
import { displayModes, kinds, measuringModes, schemes, standardViews } from "./types.ts";
import type {
  Camera,
  DisplayMode,
  Hit,
  Item,
  Kind,
  LaminaEventMap,
  Measurement,
  MeasuringMode,
  Model,
  Part,
  Plane,
  Scheme,
  Source,
  StandardView,
} from "./types.ts";

/** A server that renders pages may import this module, and has no elements. */
const Base = globalThis.HTMLElement ?? class {};

const animates = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Methods run in the order in which they are called, and wait for a load that is under way. When
 *  one's promise is fulfilled, the properties show what it did. Positions are in CSS pixels, from the
 *  picture's top left. */
export class LaminaViewer extends Base {
  static readonly observedAttributes = [
    "src",
    "filename",
    "driver",
    "controls",
    "mode",
    "picks",
    "measuring",
    "background",
    "antialiasing",
  ];

  readonly #state = new Mirror();
  readonly #shell = new Shell(this, this.#state);

  connectedCallback(): void {
    // A framework may set a property before the element is defined, which hides the accessor.
    for (const name of ["src", "mode", "picks", "measuring"].filter((each) =>
      Object.hasOwn(this, each),
    )) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#shell.connect();
  }

  disconnectedCallback(): void {
    this.#shell.disconnect();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (value !== old || name === "mode") this.#shell.follow(name);
  }

  #inTurn<Result>(work: (remote: Remote) => Promise<Result>): Promise<Result> {
    return this.#shell.loader.after(() => work(this.#shell.remote));
  }

  #word<Word extends string>(attribute: string, words: readonly Word[]): Word | undefined {
    return words.find((word) => word === this.getAttribute(attribute));
  }

  /** The address of the model. */
  get src(): string {
    return this.getAttribute("src") ?? "";
  }
  set src(address: string) {
    this.setAttribute("src", address);
  }

  get mode(): DisplayMode {
    return this.#word("mode", displayModes) ?? this.#state.mode;
  }
  set mode(mode: DisplayMode) {
    this.setAttribute("mode", mode);
  }

  /** What the pointer highlights and selects. */
  get picks(): Kind {
    return this.#word("picks", kinds) ?? "part";
  }
  set picks(kind: Kind) {
    this.setAttribute("picks", kind);
  }

  /** While this is not null, clicks measure instead of selecting. */
  get measuring(): MeasuringMode | null {
    return this.#word("measuring", measuringModes) ?? null;
  }
  set measuring(mode: MeasuringMode | null) {
    if (mode) this.setAttribute("measuring", mode);
    else this.removeAttribute("measuring");
  }

  /** The driver that is drawing, or null until one has started. */
  get activeDriver(): "webgl" | "software" | null {
    return this.#state.driver;
  }

  get model(): Model | null {
    return this.#state.model;
  }

  /** The outcome of the latest load, whether by `src` or by `load()`. Before any, it waits for one. */
  get loaded(): Promise<Model> {
    return this.#shell.loader.outcome;
  }

  /** Shows another model. The extension of `name` tells the format; by default it is the source's
   *  own, or else "glb". If the load fails, the model before it stays. One that a later load
   *  overtakes before it is read fails with an AbortError, and never shows. */
  load(source: Source, name?: string): Promise<Model> {
    return this.#shell.loader.load(source, name);
  }

  /** What is at a position, or null. It selects nothing. */
  async pick(x: number, y: number, kind: Kind = this.picks): Promise<Hit | null> {
    return this.#state.toHit(
      await this.#inTurn((remote) => remote.call("pick", x, y, placeIn(kinds, kind))),
    );
  }

  get hovered(): Hit | null {
    return this.#state.hovered;
  }

  get selection(): readonly Item[] {
    return this.#state.selection;
  }

  /** What is hidden cannot be selected. */
  async select(items: readonly (Part | Item)[], scheme: Scheme = "replace"): Promise<void> {
    await this.#inTurn((remote) =>
      remote.call("select", this.#state.toOwners(items), placeIn(schemes, scheme)),
    );
  }

  /** The parts whose names hold all the words of a text, in any case. */
  async search(text: string): Promise<Part[]> {
    return this.#state.toParts(await this.#inTurn((remote) => remote.call("search", text)));
  }

  /** All that does not show, the parts of hidden assemblies included. */
  get hiddenParts(): readonly Part[] {
    return this.#state.hidden;
  }

  isHidden(part: Part): boolean {
    return this.#state.hiddenSet.has(part);
  }

  async hide(parts: readonly Part[]): Promise<void> {
    await this.#inTurn((remote) => remote.call("setShown", this.#state.toOwners(parts), false));
  }

  /** Shows parts with all the parts below them: by default, the whole model. An annotation that was
   *  hidden on its own shows only if it is listed. */
  async show(parts?: readonly Part[]): Promise<void> {
    const listed = () => parts ?? this.model?.parts.slice(0, 1) ?? [];
    await this.#inTurn((remote) => remote.call("setShown", this.#state.toOwners(listed()), true));
  }

  /** Shows these parts, and hides all others. */
  async isolate(parts: readonly Part[]): Promise<void> {
    await this.#inTurn((remote) => remote.call("isolate", this.#state.toOwners(parts)));
  }

  get sections(): readonly Plane[] {
    return this.#state.sections;
  }

  /** Cuts the model with up to 16 planes, and caps the cuts. */
  async setSections(planes: readonly Plane[]): Promise<void> {
    await this.#inTurn((remote) => remote.call("setSections", planes));
  }

  get explosion(): number {
    return this.#state.explosion;
  }

  /** Moves the parts apart. At 1 they are clear of each other, and 0 puts them back. */
  async explode(factor: number): Promise<void> {
    await this.#inTurn((remote) => remote.call("explode", factor));
  }

  get measurements(): readonly Measurement[] {
    return this.#state.measurements;
  }

  /** The size of what the first click took, while the second is awaited. */
  get pendingMeasurement(): Measurement | null {
    return this.#state.pending;
  }

  /** Measures one thing, or between two, and shows that in the picture. */
  async measure(first: Part | Item, second?: Part | Item): Promise<Measurement> {
    return toMeasurement(
      await this.#inTurn((remote) =>
        remote.call("measure", this.#state.toOwners(second ? [first, second] : [first])),
      ),
    );
  }

  async removeMeasurement(measurement: Measurement): Promise<void> {
    await this.#inTurn((remote) => remote.call("removeMeasurement", measurement.id));
  }

  /** The names of the file's saved views, and of those from `saveView()`. */
  get views(): readonly string[] {
    return this.#state.views;
  }

  /** Remembers the camera, the sections and what is hidden, for as long as the model is open. */
  async saveView(name: string): Promise<void> {
    await this.#inTurn((remote) => remote.call("saveView", name));
  }

  /** Goes to a saved view, or turns to a standard one. */
  async setView(view: StandardView | (string & {})): Promise<void> {
    await this.#inTurn((remote) => {
      const place = this.views.includes(view)
        ? -1
        : (standardViews as readonly string[]).indexOf(view);
      return remote.call("setView", place < 0 ? view : place, animates());
    });
  }

  async fit(what: "all" | "selection" = "all"): Promise<void> {
    await this.#inTurn((remote) => remote.call("fit", what === "selection", animates()));
  }

  get perspective(): boolean {
    return this.#state.perspective;
  }

  async getCamera(): Promise<Camera> {
    return this.#inTurn((remote) => remote.call("getCamera"));
  }

  /** What is left out stays as it is, except that a new eye or target is upright. */
  async setCamera(camera: Partial<Camera>): Promise<void> {
    await this.#inTurn((remote) => remote.call("setCamera", camera));
  }

  /** Draws now, rather than with the browser's next frame, and waits for the device. */
  async draw(): Promise<void> {
    await this.#inTurn((remote) => remote.call("draw"));
  }

  /** Waits until all movement has ended, and the picture is final. */
  async whenIdle(): Promise<void> {
    await this.#inTurn((remote) => remote.call("whenIdle"));
  }

  /** A PNG of the picture, without the view cube. Default: the canvas's size. */
  async capture(width = 0, height = 0): Promise<Blob> {
    return this.#inTurn((remote) => remote.call("capture", width, height));
  }

  /** Gives the keyboard to the picture. */
  override focus(options?: FocusOptions): void {
    this.#shell.picture.focus(options);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "lamina-viewer": LaminaViewer;
  }
  // The events bubble, so any element may hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends LaminaEventMap {}
}
