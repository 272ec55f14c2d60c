/** What passes between the element and its worker. There, a part goes by its id. */
import type { Model, Plane, Progress, Value, Vector } from "./types.ts";

/** A part's id, a place in `kinds`, and an index. */
export type Owner = readonly [part: number, kind: number, index: number];

export interface Pick {
  owner: Owner;
  point: Vector;
  normal: Vector;
}

export interface Description extends Omit<Model, "name" | "parts"> {
  names: string[];
  /** The id of each part's parent, or -1. */
  parents: number[];
  annotations: number[];
}

/** A quantity is a lam_quantity. */
export interface RawMeasurement {
  id: number;
  main: number;
  overlap: boolean;
  values: (Value & { quantity: number })[];
}

export interface Tools {
  sections: Plane[];
  explosion: number;
  views: string[];
  mode: number;
  perspective: boolean;
  measurements: RawMeasurement[];
  pending: RawMeasurement | null;
}

/** What the element mirrors, so that it can answer without waiting. */
export interface State extends Tools {
  driver: "webgl" | "software" | null;
  hover: Pick | null;
  selection: Owner[];
  /** The ids of the parts that do not show. */
  hidden: number[];
}

/** What the element's attributes ask for. The numbers are places in the lists of types.ts. */
export interface Settings {
  mode: number;
  picks: number;
  measuring: number;
  /** Red, green, blue and alpha, from 0 to 1. */
  background: readonly number[];
  cube: boolean;
  antialiasing: boolean;
}

/** As lam_pointer_action. */
export const Action = { move: 0, press: 1, release: 2, wheel: 3, leave: 4, cancel: 5 } as const;

/** As lam_pointer_event, but in CSS pixels. */
export interface Pointer {
  action: number;
  x: number;
  y: number;
  button?: number;
  modifiers?: number;
  wheel?: number;
  isFinger?: boolean;
}

export interface Request {
  id: number;
  method: string;
  args: unknown[];
}

export type Notice =
  | { type: "progress"; progress: Progress }
  | { type: "model"; name: string; description: Description | null }
  | { type: "state"; changes: Partial<State> }
  /** WebGL has failed, and a canvas cannot change its kind: the software driver needs another. */
  | { type: "canvas-spent" }
  | { type: "failure"; message: string; isFatal: boolean };

export type Reply = { type: "reply"; id: number; value?: unknown; error?: string };
