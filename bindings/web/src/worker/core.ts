/** The C core, as WebAssembly. core/viewer.h says how its functions are called. */
import createModule from "built:core";
import packed from "built:wasm";

/** Bits of web_take_changes(). */
export const Change = { hover: 1, selection: 2, hidden: 4, tools: 8 } as const;

type Argument = number | boolean | string | null | Int32Array | Float32Array | Float64Array;

/** The module's file system, which is in its memory. */
export interface Files {
  mkdirTree(path: string): void;
  chdir(path: string): void;
  writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  unlink(path: string): void;
}

/** What Emscripten exports. */
interface Module {
  [name: `_${string}`]: (...args: number[]) => number;
  HEAPU8: Uint8Array<ArrayBuffer>;
  UTF8ToString(address: number): string;
  FS: Files;
  GL: {
    registerContext(context: WebGL2RenderingContext, attributes: object): number;
    makeContextCurrent(handle: number): void;
  };
}

/** A call that the library refused. It has changed nothing, unlike one that threw anything else. */
export class Refusal extends Error {}

export class Core {
  readonly module: Module;

  private constructor(module: Module) {
    this.module = module;
  }

  static async start(onProgress: (stage: string, fraction: number) => void): Promise<Core> {
    const text = atob(packed);
    const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    const wasmBinary = await new Response(stream).arrayBuffer();
    return new Core((await createModule({ wasmBinary, onProgress })) as Module);
  }

  #lend(argument: Argument, blocks: number[]): number {
    if (typeof argument !== "string" && !ArrayBuffer.isView(argument)) return Number(argument);
    const bytes =
      typeof argument === "string"
        ? new TextEncoder().encode(`${argument}\0`)
        : new Uint8Array(argument.buffer);
    const block = this.module._malloc(bytes.length + 1) >>> 0;
    if (!block) throw new Refusal("out of memory");
    blocks.push(block);
    this.module.HEAPU8.set(bytes, block);
    return block;
  }

  /** Calls web_NAME, and gives what it returns. */
  value(name: string, ...args: Argument[]): number {
    const blocks: number[] = [];
    try {
      return this.module[`_web_${name}`](...args.map((argument) => this.#lend(argument, blocks)));
    } finally {
      for (const block of blocks) this.module._free(block);
    }
  }

  /** Calls one that returns a status. */
  call(name: string, ...args: Argument[]): void {
    if (this.value(name, ...args) !== 0)
      throw new Refusal(this.module.UTF8ToString(this.value("error") >>> 0));
  }

  /** Calls one that has an answer. */
  ask<Answer>(name: string, ...args: Argument[]): Answer {
    this.call(name, ...args);
    return JSON.parse(this.module.UTF8ToString(this.value("answer") >>> 0)) as Answer;
  }
}
