/** Up to three section planes, one across each axis, and the explosion. */
import { button, checkbox, field, make, row, showValue } from "../dom.ts";
import type { Plane } from "../types.ts";
import type { Host, Panel } from "./panel.ts";

function planeAcross(axis: number, side: number, position: number): Plane {
  const [a, b, c] = [0, 1, 2].map((each) => (each === axis ? side : 0));
  return [a, b, c, -side * position];
}

function axisControls(host: Host, axis: number): Panel {
  const { viewer } = host;
  const name = "XYZ"[axis];
  const find = () => viewer.sections.find((plane) => Math.abs(plane[axis]) > 1 - 1e-9);
  const range = () => [viewer.model?.min[axis] ?? 0, viewer.model?.max[axis] ?? 1];
  const put = (...planes: Plane[]) =>
    host.attempt(
      viewer.setSections([...viewer.sections.filter((plane) => plane !== find()), ...planes]),
    );
  const moveTo = (position: number, side = Math.sign(find()?.[axis] ?? 1)) => {
    if (Number.isFinite(position)) put(planeAcross(axis, side, position));
  };
  // A new plane goes through the middle, and takes away the half that is nearer to the eye.
  const begin = async () => {
    const { eye, target } = await viewer.getCamera();
    moveTo((range()[0] + range()[1]) / 2, eye[axis] > target[axis] ? -1 : 1);
  };

  const isOn = checkbox((on) => (on ? host.attempt(begin()) : put()));
  const slider = make("input", { type: "range", step: "0.5", "aria-label": `${name} position` });
  const offset = make("input", { type: "number", step: "any", "aria-label": `${name} offset` });
  const flip = button("Flip", () => moveTo(offset.valueAsNumber, -Math.sign(find()?.[axis] ?? 1)));
  flip.ariaLabel = `Flip ${name}`;
  slider.oninput = () =>
    moveTo(range()[0] + (slider.valueAsNumber / 100) * (range()[1] - range()[0]));
  offset.onchange = () => moveTo(offset.valueAsNumber);
  return {
    element: row(make("label", { class: "row axis" }, isOn, name), slider, offset, flip),
    update() {
      const plane = find();
      const [low, high] = range();
      const position = plane ? -plane[3] / plane[axis] : (low + high) / 2;
      isOn.checked = plane !== undefined;
      slider.disabled = offset.disabled = flip.disabled = !plane;
      showValue(slider, (100 * (position - low)) / (high - low || 1));
      showValue(
        offset,
        Number(position.toFixed(Math.max(0, 5 - Math.ceil(Math.log10(high - low || 1))))),
      );
    },
  };
}

export function sectionPanel(host: Host): Panel {
  const { viewer } = host;
  const axes = [0, 1, 2].map((axis) => axisControls(host, axis));
  const clear = button("Remove all", () => host.attempt(viewer.setSections([])));
  return {
    element: make("div", {}, ...axes.map((axis) => axis.element), row(clear)),
    update() {
      axes.forEach((axis) => axis.update());
      clear.disabled = viewer.sections.length === 0;
    },
  };
}

export function explodePanel(host: Host): Panel {
  const { viewer } = host;
  const slider = make("input", { type: "range", max: "2", step: "0.02", value: "0" });
  slider.oninput = () => host.attempt(viewer.explode(slider.valueAsNumber));
  slider.onchange = () => host.attempt(viewer.fit());
  return {
    element: make("div", {}, field("Distance", slider)),
    update: () => showValue(slider, viewer.explosion),
  };
}
