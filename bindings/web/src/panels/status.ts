/** What floats over the picture: progress, messages, and the selection with what can be done to it. */
import { button, iconButton, make } from "../dom.ts";
import type { Model, Progress } from "../types.ts";
import { describe, type Host } from "./panel.ts";

const MOST_WARNINGS = 3;

export class Notices {
  readonly #stage = make("span");
  readonly #bar = make("progress", { "aria-label": "Loading" });
  readonly #loading = make("div", { class: "loading", hidden: "" }, this.#stage, this.#bar);
  readonly #text = make("span");
  readonly #message = make(
    "div",
    { class: "message", role: "alert", hidden: "" },
    this.#text,
    iconButton("cross", "Dismiss", () => this.say("")),
  );
  readonly elements = [this.#loading, this.#message];

  showProgress(progress: Progress | null): void {
    this.#loading.hidden = !progress;
    this.#stage.textContent = progress?.stage ?? "";
    if (progress?.fraction === null) this.#bar.removeAttribute("value");
    else this.#bar.value = progress?.fraction ?? 0;
  }

  say(text: string, tone: "error" | "warning" = "error"): void {
    this.#message.hidden = !text;
    this.#message.dataset.tone = tone;
    this.#text.textContent = text;
  }

  /** A warning has been seen by the time that someone uses the picture. */
  dropWarning(): void {
    if (this.#message.dataset.tone === "warning") this.say("");
  }

  warn({ name, warnings }: Model): void {
    const more =
      warnings.length > MOST_WARNINGS ? [`And ${warnings.length - MOST_WARNINGS} more.`] : [];
    this.say(
      [...warnings.slice(0, MOST_WARNINGS).map((warning) => `${name}: ${warning}`), ...more].join(
        "\n",
      ),
      "warning",
    );
  }
}

export function selectionBar(host: Host): { element: HTMLElement; update(): void } {
  const { viewer } = host;
  const selected = () => viewer.selection.map((item) => item.part);
  const text = make("bdi", { role: "status" });
  // The button goes with the selection, and must not take the keyboard's focus with it.
  const act = (work: () => Promise<void>) => () => {
    viewer.focus();
    host.attempt(work());
  };
  const hide = button(
    "Hide",
    act(() => viewer.hide(selected())),
  );
  const isolate = button("Isolate", () =>
    host.attempt(viewer.isolate(selected()).then(() => viewer.fit())),
  );
  const showAll = button(
    "Show all",
    act(() => viewer.show()),
  );
  const element = make("div", { class: "selection", hidden: "" }, text, hide, isolate, showAll);
  return {
    element,
    update() {
      const { selection, hovered } = viewer;
      const item = selection.at(0) ?? hovered;
      text.textContent =
        selection.length > 1
          ? `${selection.length.toLocaleString()} selected`
          : item
            ? describe(item)
            : "";
      text.hidden = !item;
      hide.hidden = isolate.hidden = selection.length === 0;
      showAll.hidden = viewer.hiddenParts.every((part) => part.isAnnotation);
      element.hidden = text.hidden && showAll.hidden;
    },
  };
}
