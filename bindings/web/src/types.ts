/** The values that the element takes and gives. Lengths are in the model's own unit. */

export type Vector = readonly [x: number, y: number, z: number];

/** "auto" is WebGL 2 where it runs on a GPU, and the software driver elsewhere. */
export type Driver = "auto" | "webgl" | "software";

export const displayModes = [
  "edges",
  "shaded",
  "wireframe",
  "box",
  "ghost",
  "hidden-line",
] as const;
export type DisplayMode = (typeof displayModes)[number];

export const standardViews = ["iso", "front", "back", "left", "right", "top", "bottom"] as const;
export type StandardView = (typeof standardViews)[number];

export const kinds = ["part", "solid", "face", "edge", "vertex"] as const;
export type Kind = (typeof kinds)[number];

/** A node of the model's tree: a part, an assembly or an annotation. */
export interface Part {
  /** Its place in `Model.parts`. */
  readonly id: number;
  /** As in the file; it may be empty. */
  readonly name: string;
  readonly isAnnotation: boolean;
  readonly parent: Part | null;
  readonly children: readonly Part[];
}

/** A part, or one of its solids, faces, edges or vertices. */
export interface Item {
  readonly part: Part;
  readonly kind: Kind;
  /** Among the part's items of that kind; 0 for a whole part. */
  readonly index: number;
}

export interface Hit extends Item {
  readonly point: Vector;
  /** Toward the eye; zero on an edge or a vertex. */
  readonly normal: Vector;
}

export interface Model {
  readonly name: string;
  readonly format: string;
  /** Metres per unit, or 0 where the file does not say. */
  readonly unit: number;
  readonly triangles: number;
  readonly min: Vector;
  readonly max: Vector;
  /** The whole tree, parents first. The first is its root. */
  readonly parts: readonly Part[];
  /** The number of dimensions, tolerances, datums and notes. */
  readonly pmi: number;
  /** What the reader left out. */
  readonly warnings: readonly string[];
}

export interface Camera {
  readonly eye: Vector;
  readonly target: Vector;
  readonly up: Vector;
  /** The length that the picture's height spans at the target. */
  readonly height: number;
  readonly perspective: boolean;
}

/** Keeps the side where ax + by + cz + d >= 0. */
export type Plane = readonly [a: number, b: number, c: number, d: number];

/** What a click measures: faces, edges, vertices and centres; any point; or whole parts. */
export const measuringModes = ["features", "points", "parts"] as const;
export type MeasuringMode = (typeof measuringModes)[number];

export const quantities = [
  "distance",
  "centerDistance",
  "normalDistance",
  "dx",
  "dy",
  "dz",
  "angle",
  "diameter",
  "minorDiameter",
  "radius",
  "length",
  "area",
  "volume",
  "x",
  "y",
  "z",
] as const;
export type Quantity = (typeof quantities)[number];

export interface Value {
  /** Such as "Least distance". */
  readonly name: string;
  /** With its unit, and with no more digits than are true. */
  readonly text: string;
  /** An angle is in degrees. */
  readonly value: number;
  /** False if it comes from facets, rather than from exact geometry. */
  readonly exact: boolean;
}

export interface Measurement {
  readonly id: number;
  /** The one that the picture shows. */
  readonly main: Quantity;
  /** All that apply. */
  readonly values: Readonly<Partial<Record<Quantity, Value>>>;
  /** Two parts share some volume. */
  readonly overlap: boolean;
}

export const schemes = ["replace", "add", "remove", "toggle"] as const;
export type Scheme = (typeof schemes)[number];

export interface Progress {
  /** A word or two to show, such as "Downloading". */
  readonly stage: string;
  /** Of that stage, from 0 to 1, or null where the size is not known. */
  readonly fraction: number | null;
}

/** An address, a file, or a file's bytes. A list is a model with the files that it names. */
export type Source = string | URL | Blob | BufferSource | readonly File[];

/** The `detail` of each of the element's events. */
export interface Details {
  "lamina-progress": Progress;
  "lamina-load": Model;
  "lamina-error": Error;
  "lamina-hover": Hit | null;
  "lamina-select": readonly Item[];
  "lamina-measure": Measurement;
  /** What is hidden, or the sections, explosion, measurements, views or driver have changed. */
  "lamina-change": null;
}

export type LaminaEventMap = { [Name in keyof Details]: CustomEvent<Details[Name]> };
