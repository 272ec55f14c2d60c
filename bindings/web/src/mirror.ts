/** The page's copy of the worker's state, in the types of the API. */
import type { Description, Owner, Pick, RawMeasurement, State } from "./protocol.ts";
import { displayModes, kinds, quantities } from "./types.ts";
import type { DisplayMode, Hit, Item, Measurement, Model, Part, Plane } from "./types.ts";

/** The place of a word in one of the lists of types.ts. */
export function placeIn(words: readonly string[], word: string): number {
  const place = words.indexOf(word);
  if (place < 0) throw new TypeError(`"${word}" is none of ${words.join(", ")}`);
  return place;
}

function toModel(name: string, { names, parents, annotations, ...facts }: Description): Model {
  const parts: (Part & { children: Part[] })[] = [];
  const isAnnotation = new Set(annotations);
  names.forEach((partName, id) => {
    const parent = id > 0 ? parts[parents[id]] : null;
    parts.push({ id, name: partName, isAnnotation: isAnnotation.has(id), parent, children: [] });
    parent?.children.push(parts[id]);
  });
  return { name, parts, ...facts };
}

export function toMeasurement({ id, main, overlap, values }: RawMeasurement): Measurement {
  const entries = values.map(
    ({ quantity, ...value }) => [quantities[quantity - 1], value] as const,
  );
  return { id, main: quantities[main - 1], overlap, values: Object.fromEntries(entries) };
}

export class Mirror {
  model: Model | null = null;
  driver: State["driver"] = null;
  hovered: Hit | null = null;
  selection: readonly Item[] = [];
  hidden: readonly Part[] = [];
  hiddenSet = new Set<Part>();
  sections: readonly Plane[] = [];
  explosion = 0;
  views: readonly string[] = [];
  mode: DisplayMode = "edges";
  perspective = false;
  measurements: readonly Measurement[] = [];
  pending: Measurement | null = null;

  setModel(name: string, description: Description | null): void {
    Object.assign(this, new Mirror(), {
      driver: this.driver,
      model: description && toModel(name, description),
    });
  }

  update({ hover, selection, hidden, mode, measurements, pending, ...same }: Partial<State>): void {
    Object.assign(this, same);
    if (hover !== undefined) this.hovered = this.toHit(hover);
    if (selection) this.selection = selection.map((owner) => this.#toItem(owner));
    if (hidden) this.hiddenSet = new Set((this.hidden = this.toParts(hidden)));
    if (mode !== undefined) this.mode = displayModes.at(mode) ?? "edges";
    if (measurements) this.measurements = measurements.map(toMeasurement);
    if (pending !== undefined) this.pending = pending && toMeasurement(pending);
  }

  toParts(ids: readonly number[]): Part[] {
    return ids.map((id) => this.model!.parts[id]);
  }

  #toItem([part, kind, index]: Owner): Item {
    return { part: this.model!.parts[part], kind: kinds[kind], index };
  }

  toHit(pick: Pick | null): Hit | null {
    return pick && { ...this.#toItem(pick.owner), point: pick.point, normal: pick.normal };
  }

  toOwners(things: readonly (Part | Item)[]): Owner[] {
    return things.map((thing) => {
      const { part, kind, index } =
        "part" in thing ? thing : { part: thing, kind: "part", index: 0 };
      if (this.model?.parts[part.id] !== part)
        throw new TypeError(`"${part.name}" is no part of the model that is open`);
      return [part.id, placeIn(kinds, kind), index];
    });
  }
}
