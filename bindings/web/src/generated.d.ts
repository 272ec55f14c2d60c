/** The modules that build.ts supplies. */

declare module "built:core" {
  const create: (options: object) => Promise<unknown>;
  export default create;
}

/** The core's WebAssembly, gzipped, in base 64. */
declare module "built:wasm" {
  const text: string;
  export default text;
}

declare module "built:worker" {
  const script: string;
  export default script;
}

declare module "built:style" {
  const sheet: string;
  export default sheet;
}
