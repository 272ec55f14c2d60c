/** Loads models. Only the latest load counts: it overtakes any that is under way. */
import { download, type Download } from "./download.ts";
import type { Model, Progress, Source } from "./types.ts";

export interface LoaderHost {
  /** Fulfilled once the model is on the screen. */
  open(model: Download): Promise<Model>;
  progress(progress: Progress): void;
  loaded(model: Model): void;
  failed(error: Error): void;
}

export class Loader {
  readonly #host: LoaderHost;
  #current: AbortController | undefined;
  #settle: (outcome: Promise<Model>) => void = () => {};
  #isAwaited = false;
  #last: [Source, string | undefined] | undefined;
  /** Whoever waits for this while a load is overtaken gets the outcome of the later one. */
  outcome!: Promise<Model>;

  constructor(host: LoaderHost) {
    this.#host = host;
    this.#expect();
  }

  #expect(): void {
    if (this.#isAwaited) return;
    this.#isAwaited = true;
    this.outcome = new Promise((resolve) => (this.#settle = resolve));
    this.outcome.catch(() => {}); // A failure is shown, so no one has to be waiting.
  }

  get isBusy(): boolean {
    return this.#current !== undefined;
  }

  load(source: Source, name?: string): Promise<Model> {
    this.stop();
    this.#expect();
    this.#last = [source, name];
    const current = (this.#current = new AbortController());
    const result = this.#run(source, name, current.signal);
    const end = (tell: () => void) => {
      if (current.signal.aborted) return;
      this.#current = undefined;
      this.#isAwaited = false;
      this.#settle(result);
      tell();
    };
    result.then(
      (model) => end(() => this.#host.loaded(model)),
      (error: Error) => end(() => this.#host.failed(error)),
    );
    return result;
  }

  async #run(source: Source, name: string | undefined, signal: AbortSignal): Promise<Model> {
    this.#host.progress({ stage: "Loading", fraction: null });
    const model = await download(source, name, signal, (progress) => this.#host.progress(progress));
    signal.throwIfAborted();
    const opened = await this.#host.open(model);
    signal.throwIfAborted();
    return opened;
  }

  /** For an element that has come back to a page. */
  resume(): void {
    if (this.#last && !this.isBusy) void this.load(...this.#last);
  }

  stop(): void {
    this.#current?.abort();
    this.#current = undefined;
  }

  forget(): void {
    this.stop();
    this.#last = undefined;
  }
}
