/** The panels and the tools behind them. Expected sizes follow from how the cubes are laid out. */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { assertNear, assertShows, native, openViewer, settle } from "./fixture.ts";

const desktop = { viewport: { width: 700, height: 400 } };
const hiddenNames = async (page: Page) => (
  await settle(page),
  page.evaluate(() => viewer.hiddenParts.map((part) => part.name))
);

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settle(page);
  }
}

test("the keyboard alone selects, hides and isolates in the tree", async (t) => {
  const page = await openViewer(t, 'src="cubes.obj"', desktop);
  await press(page, "Tab", "Enter", "Tab", "ArrowDown", "Space");
  assert.deepEqual(await hiddenNames(page), ["left"]);
  await press(page, "ArrowDown", "Enter");
  assert.equal(await page.getByRole("treeitem", { selected: true }).textContent(), "middle");
  await press(page, "Tab", "Tab", "Tab", "Enter"); // The picture, Hide, and Isolate.
  assert.deepEqual(await hiddenNames(page), ["left", "right"]);
  assertNear((await page.evaluate(() => viewer.getCamera())).target, [35, 5, 5], 1e-6);
  await press(page, "Tab", "Enter");
  assert.deepEqual(await hiddenNames(page), []);
  await page.getByRole("tree").press("Escape");
  assert.ok(await page.getByRole("tree").isHidden());
});

test("the panels cut, explode and save a view", async (t) => {
  const page = await openViewer(t, 'src="cubes.obj"', desktop);
  await page.getByRole("button", { name: "Section" }).click();
  await page.getByRole("checkbox", { name: "X" }).click();
  await page.getByLabel("X offset").fill("32");
  await press(page, "Enter");
  assertNear((await page.evaluate(() => viewer.sections)).flat(), [-1, 0, 0, 32], 0);

  await page.getByRole("button", { name: "Views" }).click();
  await page.getByRole("button", { name: "Right", exact: true }).click();
  await page.getByLabel("Name this view").fill("Cut");
  await press(page, "Enter");
  await page.evaluate(async () => {
    await viewer.setSections([]);
    await viewer.hide(await viewer.search("middle"));
    await viewer.setView("top");
  });
  await page.getByRole("button", { name: "Cut" }).click();
  await settle(page);
  const { width, height } = (await page.locator(".picture").boundingBox())!;
  assertNear(
    await page.evaluate(
      async ([x, y]) => (await viewer.pick(x, y))!.point,
      [width / 2, height / 2],
    ),
    [32, 5, 5],
    0.1,
  );

  await page.getByRole("button", { name: "Explode" }).click();
  await page.getByRole("slider").press("End");
  await settle(page);
  assert.equal(await page.evaluate(() => viewer.explosion), 2);
});

test("two clicks measure, and so does a call, even while exploded", async (t) => {
  const page = await openViewer(t, 'src="cubes.obj"', desktop);
  await page.getByRole("button", { name: "Measure" }).click();
  await page.getByLabel("Between").selectOption("parts");
  await settle(page);
  await page.evaluate(() => viewer.setView("front"));
  const picture = page.locator(".picture");
  const { height } = (await picture.boundingBox())!;
  for (const x of [45, 355]) await picture.click({ position: { x, y: height / 2 } });
  await settle(page);
  assert.deepEqual(
    await page.evaluate(() => heard["lamina-measure"].map(({ values }) => values.distance?.value)),
    [50],
  );
  assert.match(await page.locator(".measurement b").innerText(), /^≈?50/);
  await page.getByRole("button", { name: "Remove this measurement" }).click();
  await settle(page);

  const measured = await page.evaluate(async () => {
    const [, left, middle] = viewer.model!.parts;
    await viewer.explode(1);
    const { values } = await viewer.measure(left, middle);
    const area = (await viewer.measure({ part: left, kind: "face", index: 0 })).values.area!;
    return [
      values.distance!.value,
      area.value,
      viewer.measurements.length,
      viewer.selection.length,
    ];
  });
  assertNear(measured, [20, 100, 2, 0], 1e-6);
});

test("on a phone every panel fits, and leaves the picture in sight", async (t) => {
  const page = await openViewer(t, 'src="cubes.obj"', {
    viewport: { width: 320, height: 568 },
    hasTouch: true,
    isMobile: true,
  });
  for (const name of ["Parts", "Views", "Section", "Explode", "Measure"]) {
    await page.getByRole("button", { name, exact: true }).tap();
    const [picture, panel] = await Promise.all(
      [".picture", "aside"].map(async (part) => (await page.locator(part).boundingBox())!),
    );
    assert.ok(picture.height > 250 && picture.y + picture.height <= panel.y + 0.5, name);
    for (const control of await page.locator("button:visible, select:visible").all()) {
      const { x, width, height } = (await control.boundingBox())!;
      assert.ok(
        x >= 0 && x + width <= 320.5 && Math.min(width, height) >= 40,
        `${name}: ${await control.textContent()}`,
      );
    }
  }
});

const nist = join(process.env.LAMINA_TEST_DATA ?? "", "models/step/nist_ctc_01_asme1_ap242.stp");

test("PMI and saved views come through the GLB", { skip: !existsSync(nist) }, async (t) => {
  native(nist, "-o", "nist.glb");
  const { pmi, views } = JSON.parse(native("nist.glb", "--info")) as {
    pmi: number;
    views: string[];
  };
  const page = await openViewer(t, 'src="nist.glb" controls="none"');
  assert.ok(pmi > 0 && views.length > 0);
  assert.deepEqual(await page.evaluate(() => [viewer.model!.pmi, viewer.views]), [pmi, views]);
  await page.evaluate((name) => viewer.setView(name), views[0]);
  await assertShows(page, ["nist.glb", "--view", views[0]], { isRefined: true });
});
