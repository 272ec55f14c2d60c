/** Loads models. A load overtakes any that is still being fetched or read. One that is already being
 *  put on the screen runs to its end, and is announced. */
import { download, type Download } from "./download.ts";
import type { Model, Progress, Source } from "./types.ts";

export interface LoaderHost {
  /** Reads a model without showing it, and drops it if the signal aborts. */
  read(model: Download, signal: AbortSignal): Promise<void>;
  /** Fulfilled once that model is on the screen. */
  open(name: string): Promise<Model>;
  /** With null, loading has ended. */
  progress(progress: Progress | null): void;
  loaded(model: Model): void;
  failed(error: Error): void;
}

export class Loader {
  readonly #host: LoaderHost;
  #current: AbortController | undefined;
  #settle: (outcome: Promise<Model>) => void = () => {};
  #isAwaited = false;
  readonly #waiting: (() => void)[] = [];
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

  /** Starts work now, or once loading has ended, however it ends. */
  after<Result>(work: () => Promise<Result>): Promise<Result> {
    if (!this.isBusy) return work();
    const start = async () => work(); // What it throws is for its own caller.
    return new Promise((resolve) => this.#waiting.push(() => resolve(start())));
  }

  #finish(): void {
    this.#current = undefined;
    for (const start of this.#waiting.splice(0)) start();
  }

  /** A script may give the name just after the address. */
  rename(address: string, name?: string): void {
    if (this.isBusy && this.#last?.[0] === address && this.#last[1] !== name)
      void this.load(address, name);
  }

  load(source: Source, name?: string): Promise<Model> {
    this.#current?.abort();
    this.#expect();
    this.#last = [source, name];
    const current = (this.#current = new AbortController());
    const result = this.#run(source, name, current.signal);
    const end = () => {
      if (current.signal.aborted) return false;
      this.#finish();
      this.#isAwaited = false;
      this.#settle(result);
      this.#host.progress(null);
      return true;
    };
    result.then(
      (model) => {
        end();
        this.#host.loaded(model);
      },
      (error: Error) => {
        if (end()) this.#host.failed(error);
      },
    );
    return result;
  }

  async #run(source: Source, name: string | undefined, signal: AbortSignal): Promise<Model> {
    this.#host.progress({ stage: "Loading", fraction: null });
    const model = await download(source, name, signal, (progress) => this.#host.progress(progress));
    signal.throwIfAborted();
    await this.#host.read(model, signal).finally(() => signal.throwIfAborted());
    signal.throwIfAborted();
    return this.#host.open(model.name);
  }

  /** For an element that has come back to a page. */
  resume(): void {
    if (this.#last && !this.isBusy) void this.load(...this.#last);
  }

  stop(): void {
    this.#current?.abort();
    this.#finish();
  }

  forget(): void {
    this.stop();
    this.#last = undefined;
  }
}
