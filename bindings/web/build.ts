/** Usage: node build.ts CORE_FOLDER EMSCRIPTEN_FOLDER. scripts/web runs it.
 *
 *  Makes dist/lamina-viewer.js, which holds the element, its worker and the core. One file needs no
 *  help from a bundler or a server, and a saved page can hold it as it is. */
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform, type BuildOptions, type Plugin } from "esbuild";
import { notices } from "./notices.ts";

const [coreFolder, emscripten] = process.argv.slice(2).map((folder) => resolve(folder));
process.chdir(import.meta.dirname);

/** Supplies the modules of src/generated.d.ts. */
function supply(modules: Record<string, string>): Plugin {
  return {
    name: "built",
    setup(bundler) {
      bundler.onResolve({ filter: /^built:/ }, ({ path }) => ({
        path: path.slice("built:".length),
        namespace: "built",
      }));
      bundler.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({
        contents: modules[path],
        loader: path === "core" ? "js" : "text",
      }));
    },
  };
}

async function bundle(
  entry: string,
  format: BuildOptions["format"],
  modules: Record<string, string>,
): Promise<string> {
  const options = { bundle: true, minify: true, write: false, target: "es2022" } as const;
  const { outputFiles } = await build({
    ...options,
    entryPoints: [resolve(entry)],
    format,
    plugins: [supply(modules)],
  });
  return outputFiles[0].text;
}

/** Packs more tightly than zlib does. */
function compress(file: string): Buffer {
  return execFileSync("libdeflate-gzip", ["-12", "-c", file], { maxBuffer: Infinity });
}

const worker = await bundle("src/worker/main.ts", "iife", {
  core: readFileSync(join(coreFolder, "core.js"), "utf8"),
  wasm: compress(join(coreFolder, "core.wasm")).toString("base64"),
});
const style = (await transform(readFileSync("src/style.css"), { loader: "css", minify: true }))
  .code;
const licences = notices(resolve("../.."), emscripten);
const script = `/*! @license\n${licences.replaceAll("*/", "* /")}*/\n${await bundle("src/index.ts", "esm", { worker, style })}`;
if (/<\/script|<!--/i.test(script))
  throw new Error("The script would end its element in a saved page");

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
writeFileSync("dist/lamina-viewer.js", script);
writeFileSync("dist/LICENSES.txt", licences);
execFileSync("tsc", ["--project", "src"], { stdio: "inherit" });
console.log(
  `bindings/web/dist/lamina-viewer.js: ${gzipSync(script).length.toLocaleString("en")} bytes gzipped`,
);
