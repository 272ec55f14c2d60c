/** The inside of the element: its shadow tree, its worker, and what passes between them. */
import style from "built:style";
import { make } from "./dom.ts";
import type { LaminaViewer } from "./element.ts";
import { listen } from "./input.ts";
import { Loader } from "./loader.ts";
import type { Mirror } from "./mirror.ts";
import { Controls } from "./panels/controls.ts";
import { Notices } from "./panels/status.ts";
import type { Notice, State } from "./protocol.ts";
import { Remote } from "./remote.ts";
import { settingReaders } from "./settings.ts";
import type { Details, Driver, Progress } from "./types.ts";

const HELP =
  "3D model. Arrow keys turn it, or with Shift move it. Plus and minus zoom, F fits, and 0 to 6 are the standard views.";

export class Shell {
  readonly #viewer: LaminaViewer;
  readonly #state: Mirror;
  readonly #notices = new Notices();
  readonly #controls: Controls;
  readonly #sizes = new ResizeObserver(() => this.#resize());
  readonly picture = make("div", {
    class: "picture",
    part: "picture",
    tabindex: "0",
    role: "application",
    "aria-label": HELP,
  });
  readonly loader: Loader;
  #remote: Remote | undefined;
  #sentSize = "";
  #density: MediaQueryList | undefined;

  constructor(viewer: LaminaViewer, state: Mirror) {
    this.#viewer = viewer;
    this.#state = state;
    this.#controls = new Controls({ viewer, attempt: (work) => this.#attempt(work) });
    this.loader = new Loader({
      read: (model, signal) => {
        signal.onabort = () => this.#attempt(this.#remote?.call("read", null));
        return this.remote.call("read", model);
      },
      open: (name) => this.remote.call("open", name).then(() => state.model!),
      progress: (progress) =>
        progress ? this.#showProgress(progress) : this.#notices.showProgress(null),
      loaded: (model) => {
        this.#notices.warn(model);
        this.#emit("lamina-load", model);
      },
      failed: (error) => this.#fail(error),
    });
    this.picture.addEventListener("pointerdown", () => this.#notices.dropWarning());
    listen(this.picture, {
      pointer: (event) => this.#attempt(this.#remote?.call("pointer", event)),
      pinch: (...args) => this.#attempt(this.#remote?.call("pinch", ...args)),
      key: (...args) => this.#attempt(this.#remote?.call("key", ...args)),
    });

    const { toolbar, drawer, selection } = this.#controls;
    const stage = make(
      "div",
      { class: "stage" },
      this.picture,
      selection.element,
      ...this.#notices.elements,
    );
    const root = viewer.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [new CSSStyleSheet()];
    root.adoptedStyleSheets[0].replaceSync(style);
    root.append(make("div", { class: "frame" }, toolbar, drawer, stage));
  }

  /** The worker, which starts when it is first needed. */
  get remote(): Remote {
    if (this.#remote) return this.#remote;
    const remote = (this.#remote = new Remote((notice) => this.#hear(notice)));
    this.#sentSize = "";
    this.#resize();
    for (const attribute of [...Object.keys(settingReaders), "driver"]) this.follow(attribute);
    return remote;
  }

  connect(): void {
    this.#sizes.observe(this.picture);
    this.#watchDensity();
    if (this.#remote) return;
    this.loader.resume();
    void this.remote;
  }

  /** An element that is only being moved keeps its worker. */
  disconnect(): void {
    this.#sizes.disconnect();
    this.#watchDensity();
    setTimeout(() => {
      if (this.#viewer.isConnected) return;
      this.loader.stop();
      this.#stop(new DOMException("The viewer has left the page", "AbortError"));
    });
  }

  #stop(reason: Error): void {
    this.#remote?.close(reason);
    this.#remote = undefined;
    this.#state.setModel("", null);
    this.#state.driver = null;
    this.picture.replaceChildren();
    this.#controls.update();
  }

  /** Acts on an attribute's present value. */
  follow(attribute: string): void {
    const value = this.#viewer.getAttribute(attribute) ?? "";
    if (attribute === "src") this.#followSource(value);
    else if (attribute === "filename") this.loader.rename(this.#viewer.src, value || undefined);
    else if (attribute === "driver")
      this.#attach(value === "webgl" || value === "software" ? value : "auto");
    else this.#attempt(this.#remote?.call("configure", settingReaders[attribute](value)));
    this.picture.classList.toggle("measuring", this.#viewer.measuring !== null);
  }

  #followSource(address: string): void {
    if (address)
      return void this.loader.load(address, this.#viewer.getAttribute("filename") ?? undefined);
    this.loader.forget();
    this.#notices.showProgress(null);
    this.#attempt(this.#remote?.call("open", null));
  }

  /** A canvas keeps its first kind of context for life, so each driver gets a new one. */
  #attach(driver: Driver): void {
    if (!this.#remote) return;
    const canvas = make("canvas");
    this.picture.replaceChildren(canvas);
    this.#attempt(this.#remote.call("attach", canvas.transferControlToOffscreen(), driver));
  }

  /** The size in CSS pixels may stay the same when a window moves to another screen. */
  #watchDensity(): void {
    if (this.#density) this.#density.onchange = null;
    if (!this.#viewer.isConnected) return;
    this.#density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.#density.onchange = () => {
      this.#watchDensity();
      this.#resize();
    };
  }

  #resize(): void {
    const size = [this.picture.clientWidth, this.picture.clientHeight, devicePixelRatio] as const;
    if (size[0] === 0 || size[1] === 0 || size.join() === this.#sentSize) return;
    this.#sentSize = size.join();
    this.#attempt(this.#remote?.call("resize", ...size));
  }

  #emit<Name extends keyof Details>(name: Name, detail: Details[Name]): void {
    this.#viewer.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  #fail(error: Error): void {
    this.#notices.say(error.message);
    this.#emit("lamina-error", error);
  }

  /** Calls that fail because their worker has stopped say nothing new. */
  #attempt(work: Promise<unknown> | undefined): void {
    const remote = this.#remote;
    work?.catch((error: Error) => {
      if (remote === this.#remote) this.#fail(error);
    });
  }

  #showProgress(progress: Progress): void {
    if (!this.loader.isBusy) return;
    this.#notices.say("");
    this.#notices.showProgress(progress);
    this.#emit("lamina-progress", progress);
  }

  #update(changes: Partial<State>): void {
    const state = this.#state;
    const { selection, hovered, measurements } = state;
    state.update(changes);
    this.#controls.update();
    if (hovered !== state.hovered) this.#emit("lamina-hover", state.hovered);
    if (changes.selection && selection.length + changes.selection.length > 0)
      this.#emit("lamina-select", state.selection);
    if (!this.loader.isBusy)
      for (const added of state.measurements.filter(
        ({ id }) => !measurements.some((old) => old.id === id),
      ))
        this.#emit("lamina-measure", added);
    if (changes.hidden ?? changes.sections ?? changes.driver) this.#emit("lamina-change", null);
  }

  #hear(notice: Notice): void {
    switch (notice.type) {
      case "progress":
        return this.#showProgress(notice.progress);
      case "model":
        this.#update({ hover: null, selection: [] });
        return this.#state.setModel(notice.name, notice.description);
      case "state":
        return this.#update(notice.changes);
      case "canvas-spent":
        return this.#attach("software");
      case "failure":
        if (notice.isFatal) this.#stop(new Error(notice.message));
        // A load that is waiting for the worker fails with this message itself.
        if (!notice.isFatal || !this.loader.isBusy) this.#fail(new Error(notice.message));
    }
  }
}
