/** The measuring tool's choice of what a click takes, and its measurements, latest first. */
import { choice, field, iconButton, make } from "../dom.ts";
import type { Measurement, MeasuringMode } from "../types.ts";
import type { Host, Panel } from "./panel.ts";

function card({ main, values, overlap }: Measurement): HTMLElement {
  const list = make("dl");
  for (const value of new Set([values[main], ...Object.values(values)]))
    if (value)
      list.append(
        make("dt", {}, value.name),
        make("dd", {}, make(value === values[main] ? "b" : "span", {}, value.text)),
      );
  if (overlap) list.append(make("dt", {}, "Overlap"), make("dd", {}, "Yes"));
  return make("div", { class: "measurement" }, list);
}

export function measurePanel(host: Host): Panel {
  const { viewer } = host;
  const mode = choice(
    { features: "Faces and edges", points: "Points", parts: "Whole parts" },
    (value) => (viewer.measuring = value as MeasuringMode),
  );
  const hint = make("p", { role: "status" });
  const list = make("div", { class: "list" });
  const removable = (measurement: Measurement) => {
    const element = card(measurement);
    const remove = () => {
      mode.focus({ preventScroll: true });
      host.attempt(viewer.removeMeasurement(measurement));
    };
    element.append(iconButton("cross", "Remove this measurement", remove));
    return element;
  };
  let listed: readonly Measurement[] | undefined;
  return {
    element: make("div", { class: "measurements" }, field("Between", mode), hint, list),
    update() {
      const { measurements, pendingMeasurement: pending } = viewer;
      mode.value = viewer.measuring ?? "features";
      if (listed === measurements) return;
      listed = measurements;
      hint.textContent = pending
        ? "Pick a second one, or the same again to keep its size."
        : "Pick something in the picture.";
      list.replaceChildren(
        ...(pending ? [card(pending)] : []),
        ...measurements.map(removable).reverse(),
      );
    },
  };
}
