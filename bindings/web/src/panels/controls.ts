/** The tool bar, and the one panel that is open. */
import { button, icon, make, type Icon } from "../dom.ts";
import { measurePanel } from "./measure.ts";
import type { Host, Panel } from "./panel.ts";
import { explodePanel, sectionPanel } from "./section.ts";
import { selectionBar } from "./status.ts";
import { TreePanel } from "./tree.ts";
import { viewsPanel } from "./views.ts";

interface Tool {
  name: Icon;
  opener: HTMLButtonElement;
  panel: Panel;
}

function toolButton(name: Icon, act: () => void): HTMLButtonElement {
  return button([icon(name), make("span", {}, name[0].toUpperCase() + name.slice(1))], act);
}

export class Controls {
  readonly #host: Host;
  readonly #tools: Tool[];
  #open: Tool | undefined;
  readonly toolbar = make("nav", { part: "toolbar", "aria-label": "Tools" });
  readonly drawer = make("aside", { part: "panel", hidden: "" });
  readonly selection: Panel;

  constructor(host: Host) {
    this.#host = host;
    this.selection = selectionBar(host);
    const panels: [Icon, Panel][] = [
      ["parts", new TreePanel(host)],
      ["views", viewsPanel(host)],
      ["section", sectionPanel(host)],
      ["explode", explodePanel(host)],
      ["measure", measurePanel(host)],
    ];
    this.#tools = panels.map(([name, panel]) => {
      const tool: Tool = { name, panel, opener: toolButton(name, () => this.#toggle(tool)) };
      return tool;
    });
    this.toolbar.append(
      ...this.#tools.map((tool) => tool.opener),
      toolButton("fit", () => host.attempt(host.viewer.fit())),
    );
    this.drawer.onkeydown = ({ key, target }) => {
      const clearsSearch =
        target instanceof HTMLInputElement && target.type === "search" && target.value !== "";
      if (key !== "Escape" || clearsSearch || !this.#open) return;
      this.#open.opener.focus();
      this.#toggle(this.#open);
    };
  }

  #toggle(tool: Tool): void {
    this.#open = tool === this.#open ? undefined : tool;
    this.drawer.hidden = !this.#open;
    this.drawer.ariaLabel = tool.opener.textContent;
    this.drawer.replaceChildren(tool.panel.element);
    this.#host.viewer.measuring = this.#open?.name === "measure" ? "features" : null;
    this.update();
    // Only for the keyboard: on a phone, a focused field would bring up its keys.
    if (this.#open && tool.opener.matches(":focus-visible"))
      this.drawer.querySelector<HTMLElement>("input, button:enabled")?.focus();
  }

  update(): void {
    for (const tool of this.#tools) tool.opener.ariaExpanded = String(tool === this.#open);
    this.#open?.panel.update();
    this.selection.update();
  }
}
