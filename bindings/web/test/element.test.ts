/** The element's pictures, picks, input and life, on both drivers. */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import type { Page } from "playwright-core";
import type { Camera, LaminaViewer } from "../src/index.ts";
import {
  assertNear,
  assertShows,
  drivers,
  native,
  openPage,
  openViewer,
  read,
  settle,
} from "./fixture.ts";
import { difference } from "./support.ts";

interface NativePick {
  hit: boolean;
  name: string;
  index: number;
  point: number[];
}

async function camera(page: Page): Promise<Camera> {
  await settle(page);
  return page.evaluate(() => viewer.getCamera());
}

function sight({ eye, target }: Camera): number[] {
  const way = target.map((value, axis) => value - eye[axis]);
  return way.map((value) => value / Math.hypot(...way));
}

async function drag(page: Page, button: "left" | "middle", dx: number, dy: number): Promise<void> {
  await page.mouse.move(200, 150);
  await page.mouse.down({ button });
  await page.mouse.move(200 + dx, 150 + dy, { steps: 2 });
  await page.mouse.up({ button });
}

/** The worker that runs a page's first viewer is made to note each context that it gets from now on. */
async function watchContexts(
  page: Page,
): Promise<(action: "loseContext" | "restoreContext") => Promise<void>> {
  const worker = page.workers()[0];
  type Watched = typeof globalThis & { loser: WEBGL_lose_context };
  await worker.evaluate(() => {
    const prototype = OffscreenCanvas.prototype as { getContext: (...args: unknown[]) => unknown };
    const { getContext } = prototype;
    prototype.getContext = function (...args) {
      const context = getContext.apply(this, args);
      if (context instanceof WebGL2RenderingContext)
        (globalThis as Watched).loser = context.getExtension("WEBGL_lose_context")!;
      return context;
    };
  });
  return (action) => worker.evaluate((name) => (globalThis as Watched).loser[name](), action);
}

for (const driver of drivers)
  describe(`on ${driver}`, () => {
    const bare = `driver="${driver}" controls="none"`;

    test("pictures and picks are the native ones", async (t) => {
      const page = await openViewer(t, `src="mechanism.glb" ${bare}`);
      await assertShows(page, ["mechanism.glb"]);
      let hits = 0;
      for (const [x, y] of [
        [5, 5],
        [200, 150],
        [170, 190],
        [230, 110],
        [150, 140],
        [240, 180],
      ]) {
        const wanted = JSON.parse(
          native(
            "mechanism.glb",
            "--size",
            "400x300",
            "--pick",
            `${x},${y}`,
            "--pick-mode",
            "face",
          ),
        ) as NativePick;
        const got = await page.evaluate(
          async (at) => {
            const hit = await viewer.pick(at.x, at.y, "face");
            return hit && { name: hit.part.name, index: hit.index, point: hit.point };
          },
          { x, y },
        );
        assert.deepEqual([got?.name, got?.index], [wanted.name, wanted.index]);
        assertNear(got?.point ?? [], wanted.point ?? [], 1e-3);
        hits += Number(wanted.hit);
      }
      assert.ok(hits >= 3);

      await page.evaluate(async () => {
        await viewer.explode(0.5);
        await viewer.setSections([[0, 1, 0, 0]]);
        await viewer.setView("front");
      });
      await assertShows(page, [
        "mechanism.glb",
        "--explode",
        "0.5",
        "--section",
        "0,1,0,0",
        "--view",
        "front",
      ]);
      assert.equal(await page.evaluate(() => viewer.activeDriver), driver);
    });

    test("viewers on one page are apart, follow their size, and run no code when idle", async (t) => {
      const element = (model: string) =>
        `<lamina-viewer src="${model}" ${bare} style="height: 150px"></lamina-viewer>`;
      const page = await openPage(t, element("cubes.obj") + element("mechanism.glb"));
      await page.waitForFunction(() => heard["lamina-load"].length === 2);
      await page
        .locator("lamina-viewer")
        .first()
        .evaluate((first: LaminaViewer) => first.setView("top"));
      await page.setViewportSize({ width: 260, height: 300 });
      await assertShows(page, ["cubes.obj", "--view", "top"]);
      await assertShows(page, ["mechanism.glb"], { place: 1 });

      const countWakings = () =>
        new Promise<number>((done) => {
          let count = 0;
          setTimeout(() => done(count), 700);
          for (const name of [
            "requestAnimationFrame",
            "setTimeout",
            "setInterval",
            "postMessage",
          ] as const) {
            const original = globalThis[name] as (...args: unknown[]) => unknown;
            Object.assign(globalThis, {
              [name]: (...args: unknown[]) => (count++, original(...args)),
            });
          }
        });
      assert.deepEqual(
        await Promise.all(page.workers().map((worker) => worker.evaluate(countWakings))),
        [0, 0],
      );

      const ended = page
        .workers()
        .map((worker) => new Promise((done) => worker.once("close", done)));
      const first = await page.locator("lamina-viewer").first().elementHandle();
      await first.evaluate((each) => each.remove());
      await Promise.any(ended);
      await first.evaluate(async (each: LaminaViewer) => {
        document.body.prepend(each);
        await each.loaded;
      });
      await assertShows(page, ["cubes.obj"]);
    });
  });

test("a lost context comes back with the picture, or else the software driver takes over", async (t) => {
  const page = await openViewer(t, 'src="cubes.obj" driver="software" controls="none"');
  const context = await watchContexts(page);
  await page.evaluate(() => (viewer.setAttribute("driver", "webgl"), viewer.draw()));
  await context("loseContext");
  await page.evaluate(() => viewer.setView("front"));
  await settle(page);
  await context("restoreContext");
  await assertShows(page, ["cubes.obj", "--view", "front"]);
  assert.equal(await page.evaluate(() => viewer.activeDriver), "webgl");

  await context("loseContext");
  await page.waitForFunction(() => viewer.activeDriver === "software");
  await assertShows(page, ["cubes.obj", "--view", "front"]);
  assert.equal(await page.evaluate(() => heard["lamina-error"].length), 0);
});

test("without a GPU the software driver is chosen, and a capture leaves out the cube", async (t) => {
  const page = await openViewer(t, 'src="cubes.obj" background="#204060" mode="shaded"');
  assert.equal(await page.evaluate(() => viewer.activeDriver), "software");
  const bytes = await page.evaluate(async () => [
    ...new Uint8Array(await (await viewer.capture(200, 150)).arrayBuffer()),
  ]);
  const height = String((await camera(page)).height);
  native(
    "cubes.obj",
    "--size",
    "200x150",
    "--ortho",
    height,
    "--background",
    "#204060",
    "--mode",
    "shaded",
    "--driver",
    "software",
    "-o",
    "native.png",
  );
  assert.ok(difference(Buffer.from(bytes), read("native.png")) < 0.002);
});

test("the mouse and the keys orbit, pan and zoom, and the cube turns the view", async (t) => {
  const page = await openViewer(t, 'src="cubes.obj" controls="none"');
  await page.evaluate(() => viewer.setView("front"));
  const start = await camera(page);
  await drag(page, "middle", 60, 0);
  assertNear(
    (await camera(page)).target,
    [start.target[0] - (60 * start.height) / 300, ...start.target.slice(1)],
    1e-6,
  );
  await page.mouse.wheel(0, -200);
  await page.waitForFunction(
    async (before) => (await viewer.getCamera()).height < before,
    start.height,
  );
  assertNear([(await camera(page)).height], [start.height / 1.15 ** 2], 1e-6);
  await drag(page, "left", 75, 0); // 0.4 degrees a pixel
  assertNear(sight(await camera(page)), [0.5, Math.sqrt(0.75), 0], 1e-6);
  for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowLeft");
  assertNear(sight(await camera(page)), [0, 1, 0], 1e-6);
  await page.keyboard.press("5");
  assertNear(sight(await camera(page)), [0, 0, -1], 1e-6);

  await page.evaluate(() => (viewer.removeAttribute("controls"), viewer.setView("iso")));
  await settle(page);
  const { width, height } = (await page.locator(".picture").boundingBox())!;
  await page.mouse.click(width - 72, height - 45);
  assertNear(sight(await camera(page)), [0, 1, 0], 1e-6);
});

test("the mouse hovers and selects, with events", async (t) => {
  const page = await openViewer(t, 'src="cubes.obj" controls="none" picks="face"');
  await page.evaluate(() => viewer.setView("front"));
  await page.mouse.move(200, 150);
  await settle(page);
  const hover = await page.evaluate(() =>
    heard["lamina-hover"].map((hit) => [hit?.part.name, hit?.kind, hit?.normal[1]]),
  );
  assert.deepEqual(hover, [["middle", "face", -1]]);
  await page.evaluate(() => (viewer.picks = "part"));
  await page.mouse.click(200, 150);
  await page.keyboard.down("Shift");
  await page.mouse.click(45, 150);
  await page.keyboard.up("Shift");
  await page.keyboard.press("Escape");
  await settle(page);
  const selections = await page.evaluate(() =>
    heard["lamina-select"].map((items) => items.map((item) => item.part.name)),
  );
  assert.deepEqual(selections, [["middle"], ["middle", "left"], []]);
});

test("a finger taps and orbits, and two pan and zoom", async (t) => {
  const page = await openViewer(t, 'src="cubes.obj" controls="none"', {
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 2,
  });
  const devices = await page.context().newCDPSession(page);
  const touch = async (...steps: number[][]) => {
    for (const [i, xs] of [...steps, []].entries()) {
      const type = i === 0 ? "touchStart" : xs.length > 0 ? "touchMove" : "touchEnd";
      await devices.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: xs.map((x, id) => ({ x, y: 150, id })),
      });
    }
  };
  await page.evaluate(() => viewer.setView("front"));
  const start = await camera(page);
  await touch([200], [205]);
  await settle(page);
  assert.deepEqual(
    await page.evaluate(() => [viewer.selection.map((item) => item.part.name), viewer.hovered]),
    [["middle"], null],
  );
  await touch([160, 240], [160, 320]); // The left finger stays on what it touches.
  const pinched = await camera(page);
  assertNear([pinched.height], [start.height / 2], 1e-6);
  assertNear(
    [pinched.target[0] - (40 * pinched.height) / 300],
    [start.target[0] - (40 * start.height) / 300],
    1e-6,
  );
  await touch([200], [240], [275]);
  assertNear(sight(await camera(page)), [0.5, Math.sqrt(0.75), 0], 1e-6);
  assert.equal(await page.evaluate(() => heard["lamina-select"].length), 1);
});
