import { BoardList } from "./board-list";
import { Chart } from "./chart";
import { announce, button, type Child, enable, html, messageOf, sentence } from "./dom";
import { quick } from "./engine";
import { takeDrops } from "./inbox";
import { Painter } from "./painter";
import type { Brush, Cell, Code, Explanation } from "./protocol";
import { inTurn, keepForBack, lastPlace, link, type Screen, settle, wholeNumber } from "./route";
import { copyButton, download } from "./share";

/** The first board of the problem's sample. */
const firstBoard: Code = "c7-b2d3-d2c4";

interface Subject {
  board: Code;
  plan: string;
  /** Of the board in the open input, from 1, or 0 if it is not from there. */
  number: number;
  /** Whether to say why the plan lost, and keep the solution back. */
  why: boolean;
}

export class ExplainScreen implements Screen {
  #subject: Subject = { board: firstBoard, plan: "", number: 0, why: false };
  #story?: Explanation;
  #step = 0;
  /** What was there before each stroke of paint. */
  #beforePaint: Subject[] = [];

  readonly #chart = new Chart();
  readonly #painter = new Painter(this.#chart, (at, brush) => inTurn(() => this.#paint(at, brush)));
  readonly #boardList = new BoardList({
    picked: (board, number, byUser) => inTurn(() => this.#pick(board, number, byUser)),
    failed: () => inTurn(() => this.#withhold()),
    emptied: () => inTurn(() => this.#tell({ ...this.#subject, number: 0 })),
  });
  readonly #undo = button("Undo", () => inTurn(() => this.#undoPaint()), { id: "undo-paint" });
  readonly #clear = button("Clear board", () => inTurn(() => this.#repaint("")), { id: "clear-board" });
  readonly #solve = button("Show the solution", () => inTurn(() => this.#showSolution()), { id: "solve" });
  readonly #save = button(
    "Save picture",
    async () => download("sevenseas.svg", await quick.ask("picture", this.#subject), "image/svg+xml"),
    { id: "save-picture" },
  );
  readonly #why = html("div", { id: "why" });
  readonly #headline = html("h2", { id: "headline", tabindex: -1 });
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
      copyButton("Copy link", () => new URL(lastPlace("explain"), location.href).href),
      this.#save,
    ),
  );

  readonly #side = html("div", { class: "side" }, this.#whenFinished, this.#boardList.element);

  readonly element = html(
    "section",
    { id: "explain", class: "two-up" },
    html("div", { class: "lead" }, this.#headline, this.#answer, this.#why),
    html(
      "div",
      { class: "stage" },
      this.#painter.element,
      this.#chart.element,
      html("div", { class: "row even" }, this.#back, this.#onward),
      this.#caption,
      html("div", { class: "row even" }, this.#undo, this.#clear),
    ),
    this.#side,
  );

  constructor() {
    this.#plan.oninput = () => inTurn(() => this.#tell({ ...this.#subject, plan: this.#plan.value }));
    takeDrops(this.element, () => this.#boardList.inbox);
  }

  async open(place: URLSearchParams): Promise<void> {
    const subject = {
      board: place.get("board") ?? firstBoard,
      plan: place.get("plan") ?? "",
      number: wholeNumber(place, "number"),
      why: wholeNumber(place, "why") > 0,
    };
    if (subject.board !== this.#subject.board) this.#beforePaint = [];
    this.#side.style.minHeight = "";
    this.#putListFirst(subject.number > 0);
    await this.#tell(subject, place.has("turn") ? wholeNumber(place, "turn") : undefined);
    this.#plan.value = subject.plan;
  }

  /** Above the story, whose length varies, the list holds still. It is the story that moves, so the box keeps its focus. */
  #putListFirst(first: boolean): void {
    if (first === (this.#side.firstChild === this.#boardList.element)) return;
    if (first) this.#side.append(this.#whenFinished);
    else this.#side.prepend(this.#whenFinished);
  }

  /** Makes a change, and leaves the list where it is in the window. */
  async #holdingList(change: () => Promise<void> | void): Promise<void> {
    const top = () => this.#boardList.element.getBoundingClientRect().top;
    const before = top();
    // A shorter page would scroll by itself.
    this.#side.style.minHeight = `${this.#side.offsetHeight}px`;
    this.#putListFirst(true);
    await change();
    scrollBy(0, top() - before);
  }

  async #pick(board: Code, number: number, byUser: boolean): Promise<void> {
    // A board that is not from the list may be the only copy, so the back button keeps it.
    if (this.#subject.number === 0 && !this.element.hidden) keepForBack();
    if (byUser && number !== this.#subject.number) this.#plan.value = "";
    if (this.#beforePaint.length > 0) this.#beforePaint.push(this.#subject); // so that Undo brings the painting back
    await this.#holdingList(() => this.#tell({ board, plan: this.#plan.value, number, why: false }));
    if (!byUser) this.#boardList.reveal();
  }

  /** Any verdict on show would pass for that of the input. */
  async #withhold(): Promise<void> {
    const story = this.#story;
    if (!story) return;
    const headline = "No verdict: the input cannot be read.";
    const panels = story.panels.slice(0, 1);
    await this.#holdingList(() =>
      this.#show({ ...story, headline, panels, items: [], input: "", answer: "", secret: false }, 0),
    );
    this.#boardList.reveal();
  }

  async #showSolution(): Promise<void> {
    keepForBack(); // so that the back button keeps the player's moves
    this.#plan.value = "";
    await this.#tell({ ...this.#subject, plan: "", why: false });
    this.#headline.focus();
  }

  async #repaint(board: Code): Promise<void> {
    if (board !== this.#subject.board) this.#beforePaint.push(this.#subject);
    await this.#tell({ ...this.#subject, board, number: 0 }, 0);
  }

  async #undoPaint(): Promise<void> {
    const before = this.#beforePaint.pop();
    if (before) await this.#tell({ ...this.#subject, board: before.board, number: before.number }, 0);
  }

  async #paint(at: Cell, kind: Brush): Promise<void> {
    // The cells mean other things after a turn, so the first touch only goes back.
    if (this.#step > 0) return this.#turnTo(0);
    try {
      await this.#repaint(await quick.ask("paint", { board: this.#subject.board, at, kind }));
    } catch (error) {
      this.#caption.textContent = sentence(messageOf(error));
      announce(this.#caption.textContent);
    }
  }

  async #tell(subject: Subject, step?: number): Promise<void> {
    const story = await quick.ask("explain", subject);
    this.#subject = subject;
    this.#show(story, step ?? story.turn);
    // A board that the user neither painted nor linked to would pass for the input's.
    void this.#boardList.mark(subject.number, subject.board, subject.number > 0 || subject.board === firstBoard);
  }

  #show(story: Explanation, step: number): void {
    this.#story = story;
    this.#boardList.result.textContent = `${story.headline} ↑`;
    enable(this.#undo, this.#beforePaint.length > 0);
    this.#save.hidden = story.secret; // the picture names the solution
    this.#headline.textContent = story.headline;
    this.#answer.textContent = story.answer;
    this.#answer.className = story.win ? "win" : "loss";
    this.#badPlan.textContent = story.badPlan && sentence(story.badPlan);
    this.#whenFinished.hidden = !story.input;
    this.#why.replaceChildren(...(story.secret ? [...itemsOf(story), this.#solve] : []));
    this.#items.replaceChildren(...(story.secret ? [] : itemsOf(story)));
    this.#steps.replaceChildren(...story.panels.map((panel, i) => button(panel.title, () => this.#turnTo(i))));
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
    settle("explain", {
      ...this.#subject,
      board: this.#subject.board || "-",
      why: Number(this.#subject.why),
      turn: step,
    });
    announce(`${panel.title}. ${panel.caption} ${panel.scene.words}`);
  }
}

function itemsOf({ items = [] }: Explanation): Child[] {
  return items.map(({ label, text }) =>
    label ? html("p", { class: "entry" }, html("b", {}, label), ` ${text}`) : html("p", {}, text),
  );
}
