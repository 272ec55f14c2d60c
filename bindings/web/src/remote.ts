/** The page's end of a worker. The core runs there, so that no read or frame holds up the page. */
import script from "built:worker";
import type { Notice, Reply, Request } from "./protocol.ts";
import type { Session } from "./worker/session.ts";

type Method = Exclude<keyof Session, "publish">;

let scriptAddress: string | undefined;

export class Remote {
  readonly #worker: Worker;
  readonly #waiting = new Map<
    number,
    { resolve(value: unknown): void; reject(error: Error): void }
  >();
  #lastId = 0;
  #end: Error | undefined;

  constructor(hear: (notice: Notice) => void) {
    // Only a classic worker from a blob starts everywhere: from a disk, another origin or a bundle.
    scriptAddress ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#worker = new Worker(scriptAddress, { name: "lamina" });
    this.#worker.onmessage = ({ data }: MessageEvent<Notice | Reply>) => {
      if (data.type === "reply") this.#settle(data);
      else hear(data);
    };
    this.#worker.onerror = (event) => {
      const message =
        event.message || "The page's security policy must allow workers from blob: addresses";
      hear({ type: "failure", message, isFatal: true });
    };
  }

  #settle({ id, value, error }: Reply): void {
    const caller = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (error === undefined) caller?.resolve(value);
    else caller?.reject(new Error(error));
  }

  /** Calls run in the order in which they are made. */
  call<Name extends Method>(
    method: Name,
    ...args: Parameters<Session[Name]>
  ): Promise<Awaited<ReturnType<Session[Name]>>> {
    return new Promise((resolve, reject) => {
      if (this.#end) throw this.#end;
      const request: Request = { id: ++this.#lastId, method, args };
      this.#worker.postMessage(
        request,
        request.args.filter((arg) => arg instanceof OffscreenCanvas),
      );
      this.#waiting.set(request.id, { resolve, reject });
    });
  }

  /** Frees all that the worker holds. Calls that are under way, and later ones, fail with `reason`. */
  close(reason: Error): void {
    this.#end = reason;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    for (const caller of this.#waiting.values()) caller.reject(reason);
    this.#waiting.clear();
  }
}
