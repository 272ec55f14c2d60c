/** Importing this module defines <lamina-viewer>. */
import { LaminaViewer } from "./element.ts";

export { LaminaViewer };
export type * from "./types.ts";

if (globalThis.customElements && !customElements.get("lamina-viewer"))
  customElements.define("lamina-viewer", LaminaViewer);
