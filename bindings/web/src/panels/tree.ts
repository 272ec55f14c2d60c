/** The tree of parts, and its search. Only the rows in sight exist as elements, so its size does not
 *  matter. The keyboard's focus stays on the list, which names its current row. */
import { icon, iconButton, make } from "../dom.ts";
import type { Part } from "../types.ts";
import { labelOf, type Host, type Panel } from "./panel.ts";

const SPARE_ROWS = 4;

function depthOf(part: Part): number {
  let depth = 0;
  for (let above = part.parent; above; above = above.parent) depth++;
  return depth;
}

export class TreePanel implements Panel {
  readonly #host: Host;
  readonly #query = make("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search parts",
  });
  readonly #count = make("output");
  readonly #content = make("div", { role: "none" });
  readonly #list = make(
    "div",
    {
      class: "tree",
      role: "tree",
      tabindex: "0",
      "aria-label": "Parts",
      "aria-multiselectable": "true",
    },
    this.#content,
  );
  readonly element = make(
    "div",
    { class: "parts" },
    make("div", { class: "row" }, this.#query, this.#count),
    this.#list,
  );
  readonly #rowHeight = matchMedia("(pointer: coarse)").matches ? 40 : 28;
  readonly #expanded = new Set<Part>();
  #shown = new Map<Part, HTMLElement>();
  #root: Part | undefined;
  #matches: readonly Part[] | null = null;
  #rows: readonly Part[] = [];
  #selection: unknown;
  #selected = new Set<Part>();
  #current = 0;

  constructor(host: Host) {
    this.#host = host;
    this.#list.style.setProperty("--row", `${this.#rowHeight}px`);
    this.#list.onscroll = () => this.#draw();
    this.#list.onkeydown = (event) => {
      if (this.#handleKey(event)) event.preventDefault();
    };
    this.#query.oninput = () => host.attempt(this.#search());
    this.#query.onkeydown = ({ key }) => {
      if (key === "ArrowDown") this.#list.focus();
      if (key === "Enter" && this.#matches) host.attempt(host.viewer.select(this.#matches));
    };
    new ResizeObserver(() => this.#draw()).observe(this.#list);
  }

  update(): void {
    const { model, selection } = this.#host.viewer;
    if (model?.parts[0] !== this.#root) this.#start(model?.parts[0]);
    if (selection !== this.#selection) {
      this.#selection = selection;
      this.#selected = new Set(selection.map((item) => item.part));
      if (selection.length > 0 && !this.element.matches(":focus-within"))
        this.#reveal(selection.at(-1)!.part);
    }
    this.#draw();
  }

  #start(root: Part | undefined): void {
    this.#root = root;
    this.#expanded.clear();
    for (let part = root; part; part = part.children.length === 1 ? part.children[0] : undefined)
      this.#expanded.add(part);
    this.#query.value = "";
    this.#showMatches(null);
  }

  async #search(): Promise<void> {
    const text = this.#query.value;
    const matches = text.trim() && this.#root ? await this.#host.viewer.search(text.trim()) : null;
    if (text === this.#query.value) this.#showMatches(matches);
  }

  #showMatches(matches: readonly Part[] | null): void {
    this.#matches = matches;
    this.#count.value = matches ? `${matches.length.toLocaleString()} found` : "";
    this.#shown.clear();
    this.#listRows();
    this.#goTo(0);
  }

  #listRows(): void {
    const rows: Part[] = [];
    const add = (part: Part) => {
      rows.push(part);
      if (this.#expanded.has(part)) part.children.forEach(add);
    };
    if (this.#root && !this.#matches) add(this.#root);
    this.#rows = this.#matches ?? rows;
    this.#content.style.height = `${this.#rows.length * this.#rowHeight}px`;
  }

  #reveal(part: Part): void {
    for (let above = part.parent; above; above = above.parent) this.#expanded.add(above);
    this.#listRows();
    const place = this.#rows.indexOf(part);
    if (place >= 0) this.#goTo(place);
  }

  #goTo(place: number): void {
    this.#current = Math.max(0, Math.min(place, this.#rows.length - 1));
    const top = this.#current * this.#rowHeight;
    const list = this.#list;
    list.scrollTop = Math.min(
      top,
      Math.max(list.scrollTop, top + this.#rowHeight - list.clientHeight),
    );
    this.#draw();
  }

  #canExpand(part: Part): boolean {
    return part.children.length > 0 && !this.#matches;
  }

  #toggleBranch(part: Part): void {
    if (!this.#expanded.delete(part)) this.#expanded.add(part);
    this.#listRows();
    this.#goTo(this.#rows.indexOf(part));
  }

  #toggleShown(part: Part): void {
    const { viewer } = this.#host;
    this.#host.attempt(viewer.isHidden(part) ? viewer.show([part]) : viewer.hide([part]));
  }

  #select(part: Part, event: MouseEvent | KeyboardEvent): void {
    const toggles = event.ctrlKey || event.metaKey || event.shiftKey;
    this.#host.attempt(this.#host.viewer.select([part], toggles ? "toggle" : "replace"));
    this.#goTo(this.#rows.indexOf(part));
  }

  #handleKey(event: KeyboardEvent): boolean {
    const part = this.#rows.at(this.#current);
    if (!part) return false;
    const page = Math.floor(this.#list.clientHeight / this.#rowHeight);
    const steps: Partial<Record<string, number>> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -page,
      PageDown: page,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    const isOpen = this.#canExpand(part) && this.#expanded.has(part);
    if (step !== undefined) this.#goTo(this.#current + step);
    else if (event.key === "ArrowRight" && isOpen) this.#goTo(this.#current + 1);
    else if (event.key === "ArrowRight" && this.#canExpand(part)) this.#toggleBranch(part);
    else if (event.key === "ArrowLeft" && isOpen) this.#toggleBranch(part);
    else if (event.key === "ArrowLeft" && part.parent && !this.#matches)
      this.#goTo(this.#rows.indexOf(part.parent));
    else if (event.key === "Enter") this.#select(part, event);
    else if (event.key === " ") this.#toggleShown(part);
    else return false;
    return true;
  }

  #makeRow(part: Part): HTMLElement {
    const depth = this.#matches ? 0 : depthOf(part);
    const arrow = iconButton("arrow", "Expand or collapse", () => this.#toggleBranch(part));
    const eye = iconButton("eye", "Show or hide (Space)", () => this.#toggleShown(part));
    const name = make("bdi", { title: labelOf(part) }, labelOf(part));
    if (this.#matches && part.parent?.parent) name.append(make("small", {}, labelOf(part.parent)));
    name.onclick = (event) => this.#select(part, event);
    name.ondblclick = () => this.#host.attempt(this.#host.viewer.fit("selection"));
    eye.append(icon("shut-eye"));
    arrow.tabIndex = eye.tabIndex = -1;
    const element = make(
      "div",
      { role: "treeitem", id: `part-${part.id}`, "aria-level": `${depth + 1}` },
      arrow,
      name,
      eye,
    );
    element.style.paddingLeft = `min(${depth * 14}px, 40%)`;
    element.onmousedown = (event) => {
      event.preventDefault();
      this.#list.focus();
    };
    return element;
  }

  #describeRow(element: HTMLElement, place: number): void {
    const part = this.#rows[place];
    const isHidden = this.#host.viewer.isHidden(part);
    element.style.top = `${place * this.#rowHeight}px`;
    element.ariaLabel = labelOf(part);
    element.ariaDescription = isHidden ? "hidden" : null;
    element.ariaSelected = String(this.#selected.has(part));
    element.ariaExpanded = this.#canExpand(part) ? String(this.#expanded.has(part)) : null;
    element.classList.toggle("hidden", isHidden);
    element.classList.toggle("current", place === this.#current);
    if (place === this.#current) this.#list.setAttribute("aria-activedescendant", element.id);
  }

  /** A row that stays in sight keeps its element, or an update would break a click on it. */
  #draw(): void {
    const { scrollTop, clientHeight } = this.#list;
    const first = Math.max(0, Math.floor(scrollTop / this.#rowHeight) - SPARE_ROWS);
    const end = Math.min(
      this.#rows.length,
      Math.ceil((scrollTop + clientHeight) / this.#rowHeight) + SPARE_ROWS,
    );
    const shown = new Map<Part, HTMLElement>();
    for (let place = first; place < end; place++) {
      const element = this.#shown.get(this.#rows[place]) ?? this.#makeRow(this.#rows[place]);
      this.#describeRow(element, place);
      shown.set(this.#rows[place], element);
    }
    this.#shown = shown;
    const elements = [...shown.values()];
    for (const old of [...this.#content.children])
      if (!elements.includes(old as HTMLElement)) old.remove();
    elements.forEach((element, i) => {
      if (this.#content.children[i] !== element)
        this.#content.insertBefore(element, this.#content.children.item(i));
    });
  }
}
