/** Puts a model, and the files that it names, where the core's readers can open them. */
import type { Download } from "../download.ts";
import { Refusal, type Files } from "./core.ts";

/** The core has 2 GB for all that it holds. */
const MOST_BYTES = 2 ** 30;

async function inflate(file: Blob, name: string): Promise<Uint8Array> {
  const head = new Uint8Array(await file.slice(0, 3).arrayBuffer());
  const isGzip = head[0] === 0x1f && head[1] === 0x8b && head[2] === 8;
  let size = isGzip ? 0 : file.size;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      if ((size += chunk.length) > MOST_BYTES) next.error();
      else next.enqueue(chunk);
    },
  });
  try {
    if (size > MOST_BYTES) throw new RangeError();
    const body = isGzip
      ? file.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(counter)
      : file;
    return new Uint8Array(await new Response(body).arrayBuffer());
  } catch (cause) {
    const why =
      size > MOST_BYTES ? "is larger than the limit of 1 GiB" : "is damaged, or cannot be read";
    throw new Refusal(`${name} ${why}`, { cause });
  }
}

/** Only a guess at what the reader will ask for. It is the reader that judges the file. */
function namesIn(name: string, bytes: Uint8Array): string[] {
  const all = (pattern: RegExp) =>
    [...new TextDecoder().decode(bytes).matchAll(pattern)].map((match) => match[1].trim());
  try {
    if (/\.obj$/i.test(name)) return all(/^[ \t]*mtllib[ \t](.+)/gm);
    if (/\.mtl$/i.test(name))
      return all(
        /^[ \t]*(?:map_\w+|bump|norm)[ \t](?:[ \t]*-\w+(?:[ \t]+(?:[-\d.]+|on|off))*)*(.+)/gim,
      );
    if (/\.gltf$/i.test(name))
      return all(/"uri"\s*:\s*("(?!data:)(?:[^"\\]|\\.)*")/g).map((uri) =>
        decodeURIComponent(JSON.parse(uri) as string),
      );
  } catch {
    // The reader will say what is wrong.
  }
  return [];
}

/** The steps of a path in or below the model's folder, or null: nothing else is ever fetched. */
function stepsOf(path: string): string[] | null {
  const steps = path.split(/[\\/]/).filter((step) => step !== ".");
  return steps.length === 0 ||
    steps.some((step) => step === ".." || step === "" || step.includes(":"))
    ? null
    : steps;
}

async function findNeighbour(
  neighbours: Download["neighbours"],
  steps: string[],
): Promise<Blob | undefined> {
  if (typeof neighbours !== "string") return neighbours.find((file) => file.name === steps.at(-1));
  const response = await fetch(new URL(steps.map(encodeURIComponent).join("/"), neighbours)).catch(
    () => null,
  );
  return response?.ok ? response.blob() : undefined;
}

/** Calls `read` with the model's path, and takes the files away again. */
export async function withFiles(
  files: Files,
  { file, name, neighbours }: Download,
  read: (path: string) => void,
) {
  const written: string[] = [];
  const asked = new Set<string>();
  const store = async (path: string, content: Blob): Promise<void> => {
    const bytes = await inflate(content, path);
    try {
      files.mkdirTree(`/models/${path}`.replace(/\/[^/]*$/, ""));
      files.writeFile(`/models/${path}`, bytes, { canOwn: true });
    } catch (cause) {
      throw new Refusal(`"${path}" cannot be the name of a file`, { cause });
    }
    written.push(path);
    const stored = await Promise.allSettled(namesIn(path, bytes).map(bring));
    for (const result of stored) if (result.status === "rejected") throw result.reason;
  };
  const bring = async (named: string) => {
    const steps = stepsOf(named);
    if (!steps || asked.has(steps.join("/"))) return;
    asked.add(steps.join("/"));
    const content = await findNeighbour(neighbours, steps);
    if (content) await store(steps.join("/"), content);
  };
  const path = name.replace(/\.gz$/i, "").replace(/[\\/\0]/g, "_");
  if (/\.(step|stp|iges|igs|brep|brp)$/i.test(path))
    throw new Refusal(`${path}: convert it first, with: lamina-render FILE -o model.glb`);
  try {
    asked.add(path);
    await store(path, file);
    files.chdir("/models"); // So that messages give the name alone.
    read(path);
  } finally {
    for (const each of written) files.unlink(`/models/${each}`);
  }
}
