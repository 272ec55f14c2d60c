/** The canvas, and the driver that draws on it. */
import type { Driver } from "../types.ts";
import { Refusal, type Core } from "./core.ts";

/** How long a lost context may take to come back before the software driver takes over. In ms. */
const RESTORE_TIME = 2000;

export interface SurfaceObserver {
  /** A driver has been opened on the canvas. */
  opened(): void;
  /** Nothing more can be drawn on it. */
  spent(): void;
}

/** Where the browser would emulate one, the software driver is the faster. */
function hasGpu(): boolean {
  const gl = new OffscreenCanvas(1, 1).getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const names = gl.getExtension("WEBGL_debug_renderer_info");
  const device = String(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return !/swiftshader|llvmpipe|basic render/i.test(device);
}

export class Surface {
  readonly #core: Core;
  readonly #canvas: OffscreenCanvas;
  readonly #observer: SurfaceObserver;
  readonly #gl: WebGL2RenderingContext | null = null;
  #patience: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  constructor(core: Core, canvas: OffscreenCanvas, driver: Driver, observer: SurfaceObserver) {
    this.#core = core;
    this.#canvas = canvas;
    this.#observer = observer;
    if (driver === "webgl" || (driver === "auto" && hasGpu()))
      this.#gl = canvas.getContext("webgl2", {
        antialias: false,
        depth: false,
        premultipliedAlpha: false,
      });
    canvas.addEventListener("webglcontextlost", (event) => this.#lose(event));
    canvas.addEventListener("webglcontextrestored", () => this.open());
    canvas.addEventListener("contextrestored", () => this.open());
  }

  get driver(): "webgl" | "software" {
    return this.#gl ? "webgl" : "software";
  }

  open(): void {
    if (this.#isClosed) return;
    clearTimeout(this.#patience);
    this.#core.call("close_driver");
    this.guard(() => {
      const { GL } = this.#core.module;
      if (this.#gl)
        GL.makeContextCurrent(
          GL.registerContext(this.#gl, { majorVersion: 2, enableExtensionsByDefault: true }),
        );
      this.#core.call("open_driver", this.#gl !== null);
      this.#observer.opened();
    });
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#patience);
    this.#core.call("close_driver");
    this.#gl?.getExtension("WEBGL_lose_context")?.loseContext();
  }

  #lose(event: Event): void {
    if (this.#isClosed) return;
    event.preventDefault(); // This asks for the context back.
    this.#core.call("close_driver");
    this.#patience = setTimeout(() => this.#giveUp("the context is lost"), RESTORE_TIME);
  }

  #giveUp(reason: string): void {
    console.warn(`Lamina draws with its software driver, since WebGL has failed: ${reason}`);
    this.close();
    this.#observer.spent();
  }

  /** Runs work that enters the driver. What WebGL cannot do is left to the software driver. */
  guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!this.#gl || !(error instanceof Refusal || this.#gl.isContextLost())) throw error;
      if (this.#gl.isContextLost()) this.#core.call("close_driver");
      else this.#giveUp((error as Error).message);
    }
  }

  draw(width: number, height: number): void {
    const canvas = this.#canvas;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    this.guard(() => this.#core.call("redraw"));
    if (this.#gl) return;
    const pixels = new Uint8ClampedArray(
      this.#core.module.HEAPU8.buffer,
      this.#core.value("pixels") >>> 0,
      4 * width * height,
    );
    canvas
      .getContext("2d", { willReadFrequently: true })
      ?.putImageData(new ImageData(pixels, width, height), 0, 0);
  }

  /** WebGL's own finish() does not wait. */
  finish(): void {
    const gl = this.#gl;
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
}
