/** Formats, bad files, large models, the saved page and the package. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import {
  assertShows,
  cubes,
  drivers,
  folder,
  native,
  openViewer,
  read,
  server,
  settle,
  visit,
  write,
} from "./fixture.ts";
import { isFull, makeFolder, packageFolder, script, serve } from "./support.ts";

const ASSIMP = "/usr/share/assimp/models";
const SCREW = "/usr/share/opencascade/data/step/screw.step";

test("the whole viewer is under 1.5 MB gzipped, licences included", () => {
  const text = readFileSync(script, "utf8");
  assert.ok(gzipSync(text).length < 1_500_000, `${gzipSync(text).length} bytes`);
  for (const words of [
    "FreeType Project LICENSE",
    "GNU LESSER GENERAL PUBLIC LICENSE",
    "Bitstream",
  ])
    assert.ok(text.includes(words));
});

test("each mesh format shows as it does natively, with the files that it names", async (t) => {
  const textured = ["BoxTextured.gltf", "BoxTextured0.bin", "CesiumLogoFlat.png"].map(
    (name) => `glTF2/BoxTextured-glTF/${name}`,
  );
  for (const file of [...textured, "3MF/box.3mf", "PLY/cube.ply"])
    copyFileSync(join(ASSIMP, file), join(folder, file.split("/").at(-1)!));
  write("paint.mtl", "newmtl red\nKd 0.8 0.1 0.1\n");
  write("painted.obj", `mtllib paint.mtl\nusemtl red\n${cubes(["a"])}`);
  native("cubes.obj", "-o", "cubes.stl");
  write("cubes.stl.gz", gzipSync(read("cubes.stl")));
  const page = await openViewer(t, 'src="cubes.obj" controls="none"');
  for (const name of ["BoxTextured.gltf", "box.3mf", "cube.ply", "painted.obj", "cubes.stl.gz"]) {
    assert.deepEqual(
      await page.evaluate(async (address) => (await viewer.load(address)).warnings, name),
      [],
    );
    await assertShows(page, [name.replace(".gz", "")]);
  }

  const files = ["paint.mtl", "painted.obj"].map((name) => [name, read(name).toString()]);
  await page.evaluate(
    async (list) => void (await viewer.load(list.map(([name, text]) => new File([text], name)))),
    files,
  );
  await assertShows(page, ["painted.obj"]);
});

test("a model fetches nothing from outside its folder", async (t) => {
  mkdirSync(join(folder, "inner"));
  const names = [
    "../secret.mtl",
    "/secret.mtl",
    `${server.address}/secret.mtl`,
    "%2e%2e/other.mtl",
  ];
  write("inner/nosy.obj", names.map((name) => `mtllib ${name}\n`).join("") + cubes(["a"]));
  const page = await openViewer(t, 'src="inner/nosy.obj"');
  assert.deepEqual(
    server.requests.filter((path) => /secret|other/.test(path)),
    ["/inner/%2e%2e/other.mtl"],
  );
  assert.match(await page.getByRole("alert").innerText(), /secret\.mtl/);
});

test("a bad file shows its message and leaves the model, and the latest load wins", async (t) => {
  write("short.glb", read("mechanism.glb").subarray(0, 2000));
  write("cut.glb.gz", gzipSync(read("mechanism.glb")).subarray(0, 2000));
  copyFileSync(SCREW, join(folder, "screw.step"));
  const page = await openViewer(t, 'src="cubes.obj" controls="none"');
  const cases = {
    "short.glb": /^short\.glb.*short/,
    "cut.glb.gz": /damaged/,
    "absent.stl": /^absent\.stl.*404/,
    "screw.step": /lamina-render/,
  };
  for (const [name, message] of Object.entries(cases)) {
    const rejection = await page.evaluate(
      (address) => (
        (viewer.src = address),
        viewer.loaded.then(String, (error: Error) => error.message)
      ),
      name,
    );
    assert.match(rejection, message);
    assert.equal(await page.getByRole("alert").innerText(), rejection);
  }
  assert.equal(await page.evaluate(() => heard["lamina-error"].length), 4);
  await page.getByRole("button", { name: "Dismiss" }).click();
  await assertShows(page, ["cubes.obj"]);

  const outcomes = await page.evaluate(async () => {
    const [stale] = viewer.model!.parts;
    const loads = [viewer.load("short.glb"), viewer.load("mechanism.glb")];
    const names = await Promise.all(
      loads.map((load) =>
        load.then(
          (model) => model.name,
          (error: Error) => error.name,
        ),
      ),
    );
    return [...names, await viewer.hide([stale]).catch((error: Error) => error.name)];
  });
  assert.deepEqual(outcomes, ["AbortError", "mechanism.glb", "TypeError"]);
});

test("a load that is overtaken leaves the model, or else sends its event", async (t) => {
  const page = await openViewer(t, 'src="cubes.obj" controls="none"');
  const overtakeAt = (stage: string) =>
    page.evaluate(async (awaited) => {
      const overtake = ({ detail }: CustomEvent<{ stage: string }>) => {
        if (detail.stage !== awaited) return;
        viewer.removeEventListener("lamina-progress", overtake);
        viewer.load("absent.stl").catch(String);
      };
      viewer.addEventListener("lamina-progress", overtake);
      const outcome = await viewer.load("mechanism.glb").then(
        (model) => model.name,
        (error: Error) => error.name,
      );
      await viewer.whenIdle();
      return [outcome, viewer.model!.name, ...heard["lamina-load"].map((model) => model.name)];
    }, stage);
  assert.deepEqual(await overtakeAt("Reading"), ["AbortError", "cubes.obj", "cubes.obj"]);
  await page.getByRole("button", { name: "Dismiss" }).click();
  await assertShows(page, ["cubes.obj"]);
  assert.deepEqual(await overtakeAt("Preparing"), [
    "mechanism.glb",
    "mechanism.glb",
    "cubes.obj",
    "mechanism.glb",
  ]);
  assert.equal(await page.evaluate(() => heard["lamina-error"].length), 2);
});

test("calls wait for a load that is under way, and its name may follow its address", async (t) => {
  const page = await openViewer(t, 'src="mechanism.glb" controls="none"');
  const outcomes = await page.evaluate(async () => {
    const [stale] = viewer.model!.parts;
    viewer.src = URL.createObjectURL(await (await fetch("cubes.obj")).blob());
    viewer.setAttribute("filename", "cubes.obj");
    const hiding = viewer.hide([stale]).catch((error: Error) => error.name);
    void viewer.setView("front");
    const found = viewer.search("middle");
    void viewer.explode(2);
    await viewer.loaded;
    await viewer.explode(0);
    return [await hiding, ...(await found).map((part) => part.name)];
  });
  assert.deepEqual(outcomes, ["TypeError", "middle"]);
  await assertShows(page, ["cubes.obj", "--view", "front"]);

  const afterLeaving = await page.evaluate(() => {
    void viewer.load(new Blob([new Uint8Array(1 << 24)])).catch(String);
    const drawing = viewer.whenIdle().then(String, (error: Error) => error.name);
    viewer.remove();
    return drawing;
  });
  assert.equal(afterLeaving, "AbortError");
});

test("100,000 parts load with progress while the page runs, and their tree is searched and scrolled", async (t) => {
  const corners = Buffer.from(new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0]).buffer).toString(
    "base64",
  );
  const nodes = Array.from({ length: 100_000 }, (_, i) => ({
    mesh: 0,
    name: `Bolt ${i}`,
    translation: [i % 400, Math.floor(i / 400), 0],
  }));
  write(
    "many.gltf",
    JSON.stringify({
      asset: { version: "2.0" },
      scenes: [{ nodes: [...nodes.keys()] }],
      nodes,
      meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
      accessors: [
        {
          bufferView: 0,
          componentType: 5126,
          count: 3,
          type: "VEC3",
          min: [0, 0, 0],
          max: [1, 1, 0],
        },
      ],
      bufferViews: [{ buffer: 0, byteLength: 36 }],
      buffers: [{ byteLength: 36, uri: `data:application/octet-stream;base64,${corners}` }],
    }),
  );
  const page = await openViewer(t, 'src="cubes.obj" antialiasing="none"', {
    viewport: { width: 640, height: 300 },
  });
  const ticksWhileReading = await page.evaluate(async () => {
    let ticks = 0;
    const bar = viewer.shadowRoot!.querySelector("progress")!;
    const timer = setInterval(
      () =>
        (ticks += Number(
          bar.checkVisibility() && heard["lamina-progress"].at(-1)?.stage === "Preparing",
        )),
      5,
    );
    await viewer.load("many.gltf");
    clearInterval(timer);
    return ticks;
  });
  assert.ok(ticksWhileReading > 3);
  assert.ok(
    await page.evaluate(() =>
      heard["lamina-progress"].some(
        ({ stage, fraction }) => stage === "Downloading" && fraction === 1,
      ),
    ),
  );

  await page.getByRole("button", { name: "Parts" }).click();
  await page.getByRole("tree").press("End");
  await page.getByRole("treeitem", { name: "Bolt 99999" }).waitFor();
  assert.ok((await page.getByRole("treeitem").count()) < 30);
  await page.getByRole("searchbox").fill("9999 BOLT");
  await page.getByText("19 found").waitFor();
  await page.getByRole("searchbox").press("Enter");
  await page.getByText("19 selected").waitFor();
});

test("a saved page shows a STEP file from disk, with no network, as its GLB does natively", async (t) => {
  native(SCREW, "-o", "screw.html");
  native(SCREW, "-o", "screw.glb");
  const page = await visit(t, pathToFileURL(join(folder, "screw.html")).href, { offline: true });
  const { faces } = JSON.parse(native(SCREW, "--info")) as { faces: number };
  const lastFaces = await page.evaluate(async (count) => {
    const part = (await viewer.loaded).parts.at(-1)!;
    const exists = (index: number) =>
      viewer.select([{ part, kind: "face", index }], "remove").then(
        () => true,
        () => false,
      );
    return [await exists(count - 1), await exists(count)];
  }, faces);
  assert.deepEqual(lastFaces, [true, false]);
  await page.evaluate(() => viewer.setAttribute("controls", "none"));
  for (const driver of drivers) {
    await page.evaluate((name) => viewer.setAttribute("driver", name), driver);
    await settle(page);
    await page.evaluate(() => viewer.setView("iso"));
    await assertShows(page, ["screw.glb"], { isRefined: true });
    assert.equal(await page.evaluate(() => viewer.activeDriver), driver);
  }

  // From this near, the facets of the head's rim would be several pixels off its circle.
  const camera = { eye: [-27.6, 0.6, 60], target: [-27.6, 0.7, 7], height: 3 } as const;
  await page.evaluate(
    (near) => (viewer.setAttribute("driver", "software"), viewer.setCamera(near)),
    camera,
  );
  const closeUp = ["--eye", camera.eye.join(), "--target", camera.target.join(), "--ortho", "3"];
  await assertShows(page, ["screw.glb", ...closeUp], { isRefined: true });
});

test("a saved side view is fitted to a phone, and a saved close-up stays", async (t) => {
  const phone = { viewport: { width: 200, height: 400 } };
  native("cubes.obj", "--view", "front", "-o", "side.glb");
  const page = await openViewer(t, 'src="side.glb" controls="none"', phone);
  await assertShows(page, ["cubes.obj", "--view", "front"]);
  native("cubes.obj", "--view", "front", "--ortho", "20", "-o", "near.glb");
  await page.evaluate(async () => void (await viewer.load("near.glb")));
  await assertShows(page, ["cubes.obj", "--view", "front", "--ortho", "20"]);
});

test("names stay text in a saved page", async (t) => {
  const names = [
    "</script><script>window.ran=1</script>",
    '"><img src=x onerror="window.ran=1">',
    "<!-- &amp; 部品 $&",
  ];
  const file = '<i>&amp;"x".obj';
  write(file, cubes(names));
  native(file, "-o", "names.html");
  const page = await visit(t, pathToFileURL(join(folder, "names.html")).href, {
    viewport: { width: 700, height: 300 },
  });
  await page.evaluate(async () => viewer.select([(await viewer.loaded).parts[2]]));
  await page.getByRole("button", { name: "Parts" }).click();
  await page.getByRole("treeitem").nth(3).waitFor();
  assert.deepEqual((await page.getByRole("treeitem").allTextContents()).slice(1), names);
  assert.equal(await page.locator(".selection bdi").textContent(), names[1]);
  assert.ok((await page.title()).startsWith('<i>&amp;"x"'));
  assert.deepEqual(
    [await page.locator("img, i").count(), await page.evaluate(() => "ran" in window)],
    [0, false],
  );
});

test(
  "the packed package works in a new Vite project, with its types",
  { skip: !isFull },
  async (t) => {
    const project = makeFolder();
    const run = (command: string, ...args: string[]) =>
      execFileSync(command, args, { cwd: project, encoding: "utf8" });
    const archive = run("npm", "pack", "--silent", packageFolder).trim();
    writeFileSync(join(project, "package.json"), '{ "type": "module", "private": true }');
    run("npm", "install", "--silent", "--no-audit", "--no-fund", "vite@8", `./${archive}`);
    mkdirSync(join(project, "public"));
    copyFileSync(join(folder, "mechanism.glb"), join(project, "public/model.glb"));
    writeFileSync(
      join(project, "index.html"),
      `<!doctype html><body style="margin: 0">
    <lamina-viewer src="model.glb" controls="none" style="height: 100vh"></lamina-viewer><script type="module" src="/main.ts"></script>`,
    );
    writeFileSync(
      join(project, "main.ts"),
      `import "lamina-viewer";
    const element = document.querySelector("lamina-viewer")!;
    element.addEventListener("lamina-load", (event) => (document.title = event.detail.name));
    // @ts-expect-error There is no such mode.
    export const mode: typeof element.mode = "plaid";`,
    );
    run(
      join(packageFolder, "node_modules/.bin/tsc"),
      "--noEmit",
      "--strict",
      "--module",
      "preserve",
      "main.ts",
    );
    run("node", "--input-type=module", "--eval", 'import "lamina-viewer"');
    run("node_modules/.bin/vite", "build", "--logLevel", "error");

    const site = await serve(join(project, "dist"));
    t.after(() => site.close());
    const page = await visit(t, `${site.address}/index.html`);
    await page.waitForFunction(() => document.title === "model.glb");
    await assertShows(page, ["mechanism.glb"]);
  },
);
