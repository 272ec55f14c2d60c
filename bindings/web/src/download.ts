/** Turns any source into a file, with the means to find the files that it names. */
import type { Progress, Source } from "./types.ts";

export interface Download {
  file: Blob;
  /** Its extension tells the format. */
  name: string;
  /** The address of the model, or the files that came with it. */
  neighbours: string | readonly File[];
}

const modelName = /\.(glb|gltf|stl|obj|ply|3mf)(\.gz)?$/i;

function nameIn(address: URL): string {
  const last = address.pathname.slice(address.pathname.lastIndexOf("/") + 1);
  try {
    return decodeURIComponent(last);
  } catch {
    return last;
  }
}

async function receive(response: Response, report: (progress: Progress) => void): Promise<Blob> {
  // The length of a compressed response says nothing of how much comes out of it.
  const size = response.headers.has("content-encoding")
    ? 0
    : Number(response.headers.get("content-length"));
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      received += chunk.length;
      report({ stage: "Downloading", fraction: size > 0 ? Math.min(received / size, 1) : null });
      next.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob();
}

async function fetchModel(
  address: URL,
  name: string,
  signal: AbortSignal,
  report: (progress: Progress) => void,
): Promise<Download> {
  try {
    const response = await fetch(address, { signal });
    if (!response.ok)
      throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
    const neighbours = response.url.startsWith("http") ? response.url : [];
    return { file: await receive(response, report), name, neighbours };
  } catch (cause) {
    signal.throwIfAborted();
    const why =
      address.protocol === "file:"
        ? "a page on disk may not read other files. Serve its folder, or save the model as a page"
        : (cause as Error).message;
    throw new Error(`${name}: cannot be downloaded: ${why}`, { cause });
  }
}

export async function download(
  source: Source,
  name: string | undefined,
  signal: AbortSignal,
  report: (progress: Progress) => void,
): Promise<Download> {
  if (typeof source === "string" || source instanceof URL) {
    const address = new URL(source, document.baseURI);
    const isNamed = address.protocol !== "data:" && address.protocol !== "blob:";
    return fetchModel(address, name ?? (isNamed ? nameIn(address) : "model.glb"), signal, report);
  }
  if (Array.isArray(source)) {
    const files = source as File[];
    const file = files.find((each) => modelName.test(each.name)) ?? files.at(0);
    if (!file) throw new Error("The list of files is empty");
    return { file, name: name ?? file.name, neighbours: files };
  }
  const file = source instanceof Blob ? source : new Blob([source as BufferSource]);
  return { file, name: name ?? (file instanceof File ? file.name : "model.glb"), neighbours: [] };
}
