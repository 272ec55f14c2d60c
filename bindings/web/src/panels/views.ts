/** Standard and saved views, and how the model is drawn and picked. */
import { button, checkbox, choice, field, icon, make, row } from "../dom.ts";
import { standardViews, type DisplayMode, type Kind } from "../types.ts";
import type { Host, Panel } from "./panel.ts";

function savedViews(host: Host): Panel {
  const { viewer } = host;
  const list = make("div", { class: "list", role: "group", "aria-label": "Saved views" });
  const name = make("input", {
    type: "text",
    placeholder: "Name this view",
    "aria-label": "Name this view",
  });
  const save = () => {
    host.attempt(viewer.saveView(name.value.trim() || `View ${viewer.views.length + 1}`));
    name.value = "";
  };
  name.onkeydown = ({ key }) => {
    if (key === "Enter") save();
  };
  let listed: readonly string[] | undefined;
  return {
    element: make("div", {}, list, row(name, button("Save", save))),
    update() {
      if (listed?.join("\0") === viewer.views.join("\0")) return;
      listed = viewer.views;
      list.replaceChildren(
        ...listed.map((view) =>
          button([icon("views"), view], () => host.attempt(viewer.setView(view))),
        ),
      );
    },
  };
}

export function viewsPanel(host: Host): Panel {
  const { viewer } = host;
  const directions = standardViews.map((view) =>
    button(view[0].toUpperCase() + view.slice(1), () => host.attempt(viewer.setView(view))),
  );
  const saved = savedViews(host);
  const mode = choice(
    {
      edges: "Shaded with edges",
      shaded: "Shaded",
      ghost: "See-through",
      "hidden-line": "Hidden line",
      wireframe: "Wireframe",
    },
    (value) => (viewer.mode = value as DisplayMode),
  );
  const picks = choice(
    { part: "Parts", face: "Faces", edge: "Edges", vertex: "Vertices" },
    (value) => (viewer.picks = value as Kind),
  );
  const perspective = checkbox((on) => host.attempt(viewer.setCamera({ perspective: on })));
  const notes = () => viewer.model?.parts.filter((part) => part.isAnnotation) ?? [];
  const annotations = checkbox((on) =>
    host.attempt(on ? viewer.show(notes()) : viewer.hide(notes())),
  );
  const annotationsField = field("Annotations", annotations);
  return {
    element: make(
      "div",
      {},
      make("div", { class: "directions" }, ...directions),
      saved.element,
      field("Display", mode),
      field("Select", picks),
      field("Perspective", perspective),
      annotationsField,
    ),
    update() {
      saved.update();
      mode.value = viewer.mode;
      picks.value = viewer.picks;
      perspective.checked = viewer.perspective;
      annotationsField.hidden = !viewer.model?.pmi;
      annotations.checked =
        !annotationsField.hidden &&
        notes().some((note) => note.children.length === 0 && !viewer.isHidden(note));
    },
  };
}
