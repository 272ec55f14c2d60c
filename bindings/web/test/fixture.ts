/** A folder of models, a server for it and a browser, for all the tests of one file. */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, type TestContext } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import type { Details, LaminaViewer } from "../src/index.ts";
import { difference, launch, makeFolder, packageFolder, render, serve } from "./support.ts";

declare global {
  /** In the pages: the first viewer, and the events that any has sent. */
  const viewer: LaminaViewer;
  const heard: { [Name in keyof Details]: Details[Name][] };
}

export const drivers = ["software", "webgl"] as const;
export const folder = makeFolder();
export const server = await serve(folder, join(packageFolder, "dist"));
export const browser = await launch();
after(async () => {
  server.close();
  await browser.close();
});

export const write = (name: string, content: string | Uint8Array) =>
  writeFileSync(join(folder, name), content);
export const read = (name: string) => readFileSync(join(folder, name));
export const native = (...args: string[]) => render(folder, ...args);

const PRELUDE = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<style>body { margin: 0 } lamina-viewer { height: 100vh }</style>
<script>
  window.heard = {};
  for (const name of ["progress", "load", "error", "hover", "select", "measure", "change"]) {
    heard["lamina-" + name] = [];
    addEventListener("lamina-" + name, (event) => heard[event.type].push(event.detail));
  }
</script>
<script type="module" src="lamina-viewer.js"></script>`;

/** A page that ends with its test, and fails it on any uncaught error. */
export async function visit(
  t: TestContext,
  address: string,
  options: BrowserContextOptions = {},
): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 400, height: 300 },
    reducedMotion: "reduce",
    ...options,
  });
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  page.setDefaultTimeout(45_000);
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(address);
  return page;
}

export function openPage(
  t: TestContext,
  body: string,
  options?: BrowserContextOptions,
): Promise<Page> {
  write("page.html", PRELUDE + body);
  return visit(t, `${server.address}/page.html`, options);
}

/** A page with one viewer, once that has loaded its model. */
export async function openViewer(
  t: TestContext,
  attributes: string,
  options?: BrowserContextOptions,
): Promise<Page> {
  const page = await openPage(
    t,
    `<lamina-viewer id="viewer" ${attributes}></lamina-viewer>`,
    options,
  );
  await page.evaluate(async () => void (await viewer.loaded));
  return page;
}

/** Waits until the worker has heard of any new size, and has drawn all that follows. */
export function settle(page: Page): Promise<void> {
  return page.evaluate(async () => {
    await new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next)));
    await Promise.all(
      [...document.querySelectorAll("lamina-viewer")].map((each) => each.whenIdle()),
    );
  });
}

/** Holds what the browser shows against lamina-render's picture. The software driver is the same code
 *  on both sides, so pixels are compared one to one. An edge may lie a fraction of a pixel away with
 *  WebGL, and where exact curves are refined, which is to within half a pixel. */
export async function assertShows(
  page: Page,
  args: string[],
  { place = 0, isRefined = false } = {},
): Promise<void> {
  const element = page.locator("lamina-viewer").nth(place);
  const picture = element.locator(".picture");
  await settle(page);
  const isWebgl = await element.evaluate((each: LaminaViewer) => each.activeDriver === "webgl");
  const [tolerance, reach] = isWebgl || isRefined ? [40, 1] : [12, 0];
  const most = isWebgl ? 0.005 : 0.001;
  const { width, height } = (await picture.boundingBox())!;
  native(...args, "--driver", "software", "--size", `${width}x${height}`, "-o", "native.png");
  let share = 1;
  // The compositor takes a worker's frame some time after it is drawn.
  for (let attempt = 0; attempt < 5 && share > most; attempt++)
    share = difference(await picture.screenshot(), read("native.png"), tolerance, reach);
  assert.ok(
    share <= most,
    `${(100 * share).toFixed(2)}% of the pixels differ from ${args.join(" ")}`,
  );
}

export function assertNear(
  actual: readonly number[],
  expected: readonly number[],
  tolerance: number,
): void {
  const isNear =
    actual.length === expected.length &&
    actual.every((value, i) => Math.abs(value - expected[i]) <= tolerance);
  assert.ok(isNear, `${actual.join()} is not ${expected.join()}`);
}

/** An OBJ file of cubes with sides of 10, one for each name, 30 apart along X. */
export function cubes(names: string[]): string {
  const faces = [
    [1, 3, 4, 2],
    [5, 6, 8, 7],
    [1, 2, 6, 5],
    [3, 7, 8, 4],
    [1, 5, 7, 3],
    [2, 4, 8, 6],
  ];
  const cube = (name: string, place: number) => [
    `o ${name}`,
    ...[0, 1, 2, 3, 4, 5, 6, 7].map(
      (i) => `v ${30 * place + 10 * (i & 1)} ${5 * (i & 2)} ${2.5 * (i & 4)}`,
    ),
    ...faces.map((face) => `f ${face.map((corner) => corner + 8 * place).join(" ")}`),
  ];
  return `${names.flatMap(cube).join("\n")}\n`;
}

write("cubes.obj", cubes(["left", "middle", "right"]));
native("-o", "mechanism.glb");
