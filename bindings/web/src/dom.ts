/** Builds elements. A string always becomes text, so no name from a model is ever read as HTML. */

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Outlines on a grid of 24. */
const icons = {
  parts: "M4 5h8M7 5v13h4M7 11.5h4M14 11.5h6M14 18h6",
  views: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  section: "M5 5h14v14H5zM12 2v20M12 9l4-4M12 14l7-7M12 19l7-7M16.5 19l2.5-2.5",
  explode:
    "M9 9h6v6H9zM3 7V3h4M17 3h4v4M21 17v4h-4M7 21H3v-4M3 3l4 4M21 3l-4 4M21 21l-4-4M3 21l4-4",
  measure: "M3 8h18v8H3zM7.5 8v3M12 8v4.5M16.5 8v3",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  eye: "M2.5 12c5-8 14-8 19 0c-5 8-14 8-19 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  "shut-eye": "M2.5 11c5 6 14 6 19 0M6 14l-2 3M12 15.5v3.5M18 14l2 3",
  arrow: "M10 7l5 5-5 5",
  cross: "M7 7l10 10M17 7L7 17",
};
export type Icon = keyof typeof icons;

export function icon(name: Icon): SVGElement {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", icons[name]);
  svg.append(path);
  return svg;
}

export function button(content: string | (Node | string)[], act: () => void): HTMLButtonElement {
  const element = make("button", { type: "button" }, ...[content].flat());
  element.onclick = act;
  return element;
}

export function iconButton(name: Icon, label: string, act: () => void): HTMLButtonElement {
  const element = button([icon(name)], act);
  element.className = "plain";
  element.title = element.ariaLabel = label;
  return element;
}

export const row = (...children: (Node | string)[]) => make("div", { class: "row" }, ...children);
export const field = (label: string, control: Node) =>
  make("label", { class: "row" }, make("span", {}, label), control);

/** `labels` are by value. */
export function choice(
  labels: Record<string, string>,
  act: (value: string) => void,
): HTMLSelectElement {
  const element = make(
    "select",
    {},
    ...Object.entries(labels).map(([value, label]) => make("option", { value }, label)),
  );
  element.onchange = () => act(element.value);
  return element;
}

export function checkbox(act: (isOn: boolean) => void): HTMLInputElement {
  const element = make("input", { type: "checkbox" });
  element.onchange = () => act(element.checked);
  return element;
}

/** Sets a control's value, unless someone is using it: the worker's answers lag behind a drag. */
export function showValue(control: HTMLInputElement, value: number): void {
  const isInUse = control.matches(control.type === "range" ? ":active" : ":focus");
  if (!isInUse) control.value = String(value);
}
