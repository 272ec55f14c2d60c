/** Times frames in Chromium: Lamina on each of its drivers, and three.js with a mesh for each part.
 *  `scripts/bench web` runs it, and bench/README.md has the method. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Camera, Model } from "../../bindings/web/src/index.ts";
import {
  coverageDifference,
  launch,
  packageFolder,
  serve,
} from "../../bindings/web/test/support.ts";

/** What each page offers. A frame is complete when `draw` has returned. */
declare const peer: { open(scene: string): Promise<unknown>; draw(camera: Pose): Promise<void> };
type Pose = Pick<Camera, "eye" | "target">;
type Box = Pick<Model, "min" | "max">;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    scenes: { type: "string", default: "." },
    out: { type: "string", default: "." },
    frames: { type: "string", default: "7" },
    size: { type: "string", default: "1920x1080" },
    gpu: { type: "boolean", default: false },
  },
});
const [width, height] = options.size.split("x").map(Number);
const PAGES = {
  "three.js": "three.html",
  WebGL: "lamina.html?webgl",
  software: "lamina.html?software",
};

/** A circle about the model, from a little above, with all of it in sight. One frame more warms up. */
function orbit({ min, max }: Box, frames: number): Pose[] {
  const target = [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2, (min[2] + max[2]) / 2] as const;
  const distance = 1.2 * Math.hypot(...max.map((value, axis) => value - min[axis]));
  return Array.from({ length: frames + 1 }, (_, i) => {
    const angle = 0.6 + (2 * Math.PI * i) / (frames + 1);
    const way = [0.92 * Math.sin(angle), 0.4, 0.92 * Math.cos(angle)];
    return {
      target,
      eye: [
        target[0] + distance * way[0],
        target[1] + distance * way[1],
        target[2] + distance * way[2],
      ],
    };
  });
}

async function timeFrames(poses: Pose[]): Promise<number> {
  const times = [];
  for (const pose of poses) {
    const start = performance.now();
    await peer.draw(pose);
    times.push(performance.now() - start);
  }
  return times.slice(1).sort((a, b) => a - b)[Math.floor((times.length - 1) / 2)];
}

const server = await serve(
  import.meta.dirname,
  options.scenes,
  join(packageFolder, "dist"),
  join(packageFolder, "node_modules"),
);
const browser = await launch(options.gpu);
mkdirSync(options.out, { recursive: true });
console.log(
  `Chromium ${browser.version()}, ${options.size}, the median of ${options.frames} frames`,
);

for (const scene of positionals.length > 0 ? positionals : ["factory", "fasteners"]) {
  let reference: { poses: Pose[]; time: number; picture: Buffer } | undefined;
  for (const [name, address] of Object.entries(PAGES)) {
    const page = await browser.newPage({ viewport: { width, height } });
    await page.goto(`${server.address}/${address}`);
    const box = await page.evaluate((file) => peer.open(file), `${scene}.glb`);
    const poses = reference?.poses ?? orbit(box as Box, Number(options.frames));
    const time = await page.evaluate(timeFrames, poses);
    const picture = await page.screenshot({ timeout: 0 });
    await page.close();
    writeFileSync(join(options.out, `${scene}-web-${name}.png`), picture);

    reference ??= { poses, time, picture };
    const agreement = 100 * (1 - coverageDifference(picture, reference.picture));
    const ratio =
      name === "three.js"
        ? ""
        : `${(reference.time / time).toFixed(1)}x, covered pixels agree ${agreement.toFixed(2)}%`;
    console.log(
      `${scene.padEnd(10)} ${name.padEnd(9)} ${time.toFixed(1).padStart(9)} ms  ${ratio}`,
    );
    if (agreement < 99) process.exitCode = 1;
  }
}
server.close();
await browser.close();
