/** What the tests and the benchmark share: Chromium, a server on the loopback, and the native program. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { chromium, type Browser } from "playwright-core";
import { PNG } from "pngjs";

export const packageFolder = resolve(import.meta.dirname, "..");
export const script = join(packageFolder, "dist/lamina-viewer.js");
export const isFull = Boolean(process.env.LAMINA_TEST_FULL);

export function makeFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "lamina-web-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Without `hasGpu`, WebGL runs on SwiftShader. */
export function launch(hasGpu = false): Promise<Browser> {
  return chromium.launch({
    executablePath: process.env.LAMINA_CHROMIUM ?? "/usr/bin/chromium-headless-shell",
    args: hasGpu
      ? ["--enable-gpu", "--ignore-gpu-blocklist"]
      : ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
}

export interface Server {
  address: string;
  /** The paths that were asked for. */
  requests: string[];
  close(): void;
}

/** Serves each path from the first folder that has it, with no header but its type and length. */
export async function serve(...folders: string[]): Promise<Server> {
  const types: Record<string, string> = { ".html": "text/html", ".js": "text/javascript" };
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const path = resolve("/", decodeURIComponent(new URL(request.url!, "http://server").pathname));
    requests.push(path);
    Promise.any(folders.map((folder) => readFile(join(folder, path)))).then(
      (body) =>
        response
          .setHeader("content-type", types[extname(path)] ?? "application/octet-stream")
          .end(body),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}

/** Runs lamina-render in a folder, and gives what it prints. */
export function render(folder: string, ...args: string[]): string {
  const build = process.env.LAMINA_BUILD ?? resolve(packageFolder, "../../build-test");
  return execFileSync(join(build, "apps/render/lamina-render"), args, {
    cwd: folder,
    encoding: "utf8",
  });
}

/** The share of pixels in which one PNG has a value that the other has nowhere near: not within
 *  `tolerance` of the range of its pixels up to `reach` away. */
export function difference(first: Buffer, second: Buffer, tolerance = 12, reach = 0): number {
  const [a, b] = [first, second].map((png) => PNG.sync.read(png));
  if (a.width !== b.width || a.height !== b.height) return 1;
  const steps = Array.from({ length: 2 * reach + 1 }, (_, i) => i - reach);
  const offsets = steps.flatMap((y) => steps.map((x) => 4 * (y * a.width + x)));
  const isStray = (one: Buffer, other: Buffer, at: number) =>
    offsets.every((offset) => !(other[at + offset] <= one[at] + tolerance)) ||
    offsets.every((offset) => !(other[at + offset] >= one[at] - tolerance));
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4)
    if ([at, at + 1, at + 2].some((i) => isStray(a.data, b.data, i) || isStray(b.data, a.data, i)))
      count++;
  return count / (a.width * a.height);
}

/** Of the pixels in which either PNG hides the colour of its top left corner, the share where only one does. */
export function coverageDifference(first: Buffer, second: Buffer): number {
  const [a, b] = [first, second].map((png) => PNG.sync.read(png).data);
  let [either, one] = [0, 0];
  for (let at = 0; at < a.length; at += 4) {
    const [inA, inB] = [a, b].map((data) => data.readUInt32LE(at) !== data.readUInt32LE(0));
    either += Number(inA || inB);
    one += Number(inA !== inB);
  }
  return either > 0 ? one / either : 1;
}
