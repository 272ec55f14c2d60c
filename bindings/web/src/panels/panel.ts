/** What the panels share. They use the element's public API alone, as a page's own controls would. */
import type { LaminaViewer } from "../element.ts";
import type { Item, Part } from "../types.ts";

export interface Host {
  readonly viewer: LaminaViewer;
  /** Shows the message of a failure. */
  attempt(work: Promise<unknown>): void;
}

export interface Panel {
  readonly element: HTMLElement;
  /** Brings it up to date with the viewer. It is called only while the panel is open. */
  update(): void;
}

export function labelOf(part: Part): string {
  return part.name || `${part.children.length > 0 ? "Assembly" : "Part"} ${part.id}`;
}

export function describe({ part, kind, index }: Item): string {
  return kind === "part" ? labelOf(part) : `${labelOf(part)}, ${kind} ${index}`;
}
