/** The worker's entry. It runs the element's calls in order, and answers each after it has told what
 *  the call changed. */
import type { Notice, Reply, Request } from "../protocol.ts";
import { Core, Refusal } from "./core.ts";
import { Session } from "./session.ts";

const send = (message: Notice | Reply) => postMessage(message);
let session: Session;

/** After anything but a refusal, the core's memory cannot be trusted. */
function fail(error: unknown): void {
  const isFatal = !(error instanceof Refusal);
  const { message } = error as Error;
  send({
    type: "failure",
    message: isFatal ? `The viewer has stopped: ${message}` : message,
    isFatal,
  });
}

/** A frame that has failed is not tried again until something else happens. */
function run(work: () => void): void {
  try {
    work();
    session.publish();
  } catch (error) {
    fail(error);
  }
}

async function start(): Promise<void> {
  const core = await Core.start((stage, fraction) =>
    send({ type: "progress", progress: { stage, fraction: fraction < 0 ? null : fraction } }),
  );
  session = new Session(core, send, run);
}

async function serve({ id, method, args }: Request): Promise<void> {
  const reply: Reply = { type: "reply", id };
  const methods = session as unknown as Record<string, (...args: unknown[]) => unknown>;
  let wait: unknown;
  try {
    // Later calls go on while this one waits: they may be what it is waiting for.
    if (method === "whenIdle") wait = session.whenIdle();
    else reply.value = await methods[method](...args);
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof TypeError)) throw error;
    reply.error = error.message;
  }
  session.publish();
  void Promise.resolve(wait).then(() => send(reply));
}

let queue = start().catch(fail);
onmessage = ({ data }: MessageEvent<Request>) => {
  queue = queue.then(() => serve(data)).catch(fail);
};
