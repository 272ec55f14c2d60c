/** Reads the attributes that the worker follows. One that is missing or unknown gives undefined. */
import type { Settings } from "./protocol.ts";
import { displayModes, kinds, measuringModes } from "./types.ts";

function parseColor(color: string): number[] | undefined {
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!context || !CSS.supports("color", color)) return undefined;
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  return Array.from(context.getImageData(0, 0, 1, 1).data, (value) => value / 255);
}

function placeIn(words: readonly string[], word: string): number | undefined {
  return words.includes(word) ? words.indexOf(word) : undefined;
}

export const settingReaders: Record<string, (value: string) => Partial<Settings>> = {
  mode: (value) => ({ mode: placeIn(displayModes, value) }),
  picks: (value) => ({ picks: placeIn(kinds, value) }),
  measuring: (value) => ({ measuring: placeIn(measuringModes, value) }),
  background: (value) => ({ background: parseColor(value) }),
  controls: (value) => ({ cube: value !== "none" }),
  antialiasing: (value) => ({ antialiasing: value !== "none" }),
};
