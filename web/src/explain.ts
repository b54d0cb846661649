import { BoardList } from "./board-list";
import { Chart } from "./chart";
import { announce, button, type Child, enable, html, messageOf, sentence } from "./dom";
import { quick } from "./engine";
import { Painter } from "./painter";
import type { Brush, Cell, Code, Explanation } from "./protocol";
import { inTurn, link, type Screen, settle, wholeNumber } from "./route";
import { copyButton, download } from "./share";

/** The first board of the problem's sample. */
const firstBoard: Code = "c7-b2d3-d2c4";

interface Subject {
  board: Code;
  plan: string;
  /** Of the board in the open input, from 1, or 0 if it is not from there. */
  number: number;
}

export class ExplainScreen implements Screen {
  #subject: Subject = { board: firstBoard, plan: "", number: 0 };
  #story?: Explanation;
  #step = 0;

  readonly #chart = new Chart();
  readonly #painter = new Painter(this.#chart, (at, brush) => inTurn(() => this.#paint(at, brush)));
  readonly #boardList = new BoardList((board, number) => inTurn(() => this.#pick(board, number)));
  readonly #headline = html("h2", { id: "headline" });
  readonly #answer = html("p", { id: "answer" });
  readonly #caption = html("p", { id: "caption" });
  readonly #items = html("div", { id: "items" });
  readonly #steps = html("div", { class: "row steps", role: "group", "aria-label": "Turns" });
  readonly #back = button("‹ Back", () => this.#turnTo(this.#step - 1));
  readonly #onward = button("Next turn ›", () => this.#turnTo(this.#step + 1), { id: "onward", class: "primary" });
  readonly #plan = html("input", {
    id: "plan",
    placeholder: "N NE W",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  readonly #badPlan = html("p", { id: "bad-plan", class: "problem", role: "alert" });
  readonly #play = html("a", { id: "play-from", class: "button" }, "Play from here");

  readonly #whenFinished = html(
    "div",
    { class: "card" },
    this.#items,
    this.#steps,
    html("div", { class: "row" }, html("label", { for: "plan" }, "Try your own plan"), this.#plan),
    this.#badPlan,
    html(
      "div",
      { class: "row" },
      this.#play,
      copyButton("Copy board", () => this.#story?.input ?? ""),
      copyButton("Copy link", () => location.href),
      button(
        "Save picture",
        async () => download("sevenseas.svg", await quick.ask("picture", this.#subject), "image/svg+xml"),
        { id: "save-picture" },
      ),
    ),
  );

  readonly element = html(
    "section",
    { id: "explain", class: "two-up" },
    html("div", { class: "lead" }, this.#headline, this.#answer),
    html(
      "div",
      { class: "stage" },
      this.#painter.element,
      this.#chart.element,
      html("div", { class: "row even" }, this.#back, this.#onward),
      this.#caption,
    ),
    html("div", { class: "side" }, this.#whenFinished, this.#boardList.element),
  );

  constructor() {
    this.#plan.oninput = () => inTurn(() => this.#tell({ ...this.#subject, plan: this.#plan.value }));
  }

  async open(place: URLSearchParams): Promise<void> {
    const subject = {
      board: place.get("board") ?? firstBoard,
      plan: place.get("plan") ?? "",
      number: wholeNumber(place, "number"),
    };
    await this.#tell(subject, wholeNumber(place, "turn"));
    this.#plan.value = subject.plan;
  }

  async #pick(board: Code, number: number): Promise<void> {
    // A board that is not from the list may be the only copy, so the back button keeps it.
    if (this.#subject.number === 0 && !this.element.hidden) history.pushState(null, "", location.href);
    this.#plan.value = "";
    await this.#tell({ board, plan: "", number });
  }

  async #paint(at: Cell, kind: Brush): Promise<void> {
    // The cells mean other things after a turn, so the first touch only goes back.
    if (this.#step > 0) return this.#turnTo(0);
    try {
      const board = await quick.ask("paint", { board: this.#subject.board, at, kind });
      await this.#tell({ board, plan: this.#subject.plan, number: 0 });
    } catch (error) {
      this.#caption.textContent = sentence(messageOf(error));
      announce(this.#caption.textContent);
    }
  }

  async #tell(subject: Subject, step = 0): Promise<void> {
    const story = await quick.ask("explain", subject);
    this.#subject = subject;
    this.#story = story;
    this.#headline.textContent = story.headline;
    this.#answer.textContent = story.answer;
    this.#answer.className = story.win ? "win" : "loss";
    this.#badPlan.textContent = story.badPlan && sentence(story.badPlan);
    this.#whenFinished.hidden = !story.input;
    this.#items.replaceChildren(...itemsOf(story));
    this.#steps.replaceChildren(...story.panels.map((panel, i) => button(panel.title, () => this.#turnTo(i))));
    void this.#boardList.mark(subject.number, subject.board);
    this.#step = Math.min(step, story.panels.length - 1);
    this.#turnTo(this.#step);
    announce([story.headline, ...(story.items ?? []).map((item) => `${item.label} ${item.text}`)].join(" "));
  }

  #turnTo(step: number): void {
    const panels = this.#story?.panels ?? [];
    const panel = panels[step];
    if (!panel?.scene) return;
    this.#chart.show(panel.scene, step === this.#step + 1);
    this.#chart.trace(panel.scene.turn);
    this.#painter.label(panel.scene);
    this.#step = step;
    this.#caption.textContent = step ? `${panel.title}: ${panel.caption}` : "Pick a piece, then a cell to paint.";
    enable(this.#back, step > 0);
    enable(this.#onward, step + 1 < panels.length);
    for (const [i, control] of [...this.#steps.children].entries())
      control.setAttribute("aria-current", String(i === step));

    const moves = panels.slice(1, step + 1).map((p) => p.scene?.turn?.move);
    this.#play.href = link("play", { board: this.#subject.board, moves: moves.join(" ") });
    // A link leaves out what is empty, and an empty board is not the same as none.
    settle("explain", { ...this.#subject, board: this.#subject.board || "-", turn: step });
    announce(`${panel.title}. ${panel.caption} ${panel.scene.words}`);
  }
}

function itemsOf({ items = [] }: Explanation): Child[] {
  return items.map(({ label, text }) =>
    label ? html("p", { class: "entry" }, html("b", {}, label), ` ${text}`) : html("p", {}, text),
  );
}
