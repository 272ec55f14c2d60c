/** The licences of all that is compiled into the viewer, taken from the sources that were built. */
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PREFACE = `Lamina's viewer for browsers is under the first licence below, and holds the works that follow it.
It is based in part on the work of the FreeType Team.
FriBidi is in it under the GNU Lesser General Public License. Its source is Debian 12's package
fribidi. To use a changed FriBidi, put that in Lamina's source, under subprojects, and run scripts/web.
`;

const LIBRARIES = {
  cglm: "cglm/share/doc/libcglm-dev/copyright",
  cJSON: "cjson/LICENSE",
  Expat: "expat/COPYING",
  FreeType: "freetype/docs/FTL.TXT",
  FriBidi: "fribidi*/COPYING",
  glad: "glad-generator/LICENSE",
  HarfBuzz: "harfbuzz/COPYING",
  libdeflate: "libdeflate/COPYING",
  libzip: "libzip/LICENSE",
  meshoptimizer: "meshoptimizer/LICENSE.md",
  stb: "stb/LICENSE",
  utf8proc: "utf8proc/LICENSE.md",
  zlib: "zlib/LICENSE",
};

/** The font itself holds the notice for its glyphs from Arev. */
const FONT = "/usr/share/doc/fonts-dejavu-core/copyright";

export function notices(root: string, emscripten: string): string {
  const patterns = {
    Lamina: join(root, "LICENSE"),
    ...Object.fromEntries(
      Object.entries(LIBRARIES).map(([name, file]) => [name, join(root, "subprojects", file)]),
    ),
    "DejaVu Sans": FONT,
    Emscripten: join(emscripten, "LICENSE"),
    musl: join(emscripten, "system/lib/libc/musl/COPYRIGHT"),
    "LLVM's run-time libraries": join(emscripten, "system/lib/compiler-rt/LICENSE.TXT"),
  };
  const texts = Object.entries(patterns).map(([name, pattern]) => {
    const file = globSync(pattern).at(0);
    if (!file) throw new Error(`The licence of ${name} is missing: ${pattern}`);
    return `\n==== ${name} ====\n\n${readFileSync(file, "utf8").replaceAll("\f", "")}`;
  });
  return PREFACE + texts.join("");
}
