import { BoardList } from "./board-list";
import { Chart } from "./chart";
import { announce, button, type Child, enable, html, messageOf, sentence } from "./dom";
import { quick } from "./engine";
import { type Change, takeDrops } from "./inbox";
import { Painter } from "./painter";
import type { Brush, Cell, Explanation } from "./protocol";
import { inTurn, keepForBack, lastPlace, link, type Screen, settle, wholeNumber } from "./route";
import { copyButton, download, invitation } from "./share";
import { checkedAgainst, placeOf, plain, type Subject, subjectAt } from "./subject";
import { TurnStrip } from "./turn-strip";
import { UndoHistory } from "./undo-history";

const unreadable = "No verdict: the input cannot be read.";

export class ExplainScreen implements Screen {
  readonly #history = new UndoHistory();
  #story?: Explanation;
  #turn = 0;

  readonly #chart = new Chart();
  readonly #painter = new Painter(this.#chart, (at, brush) => inTurn(() => this.#paint(at, brush)));
  readonly #boardList = new BoardList({
    picked: (number) => inTurn(() => this.#pick(number)),
    changed: (change) => inTurn(() => this.#followInput(change)),
  });
  readonly #turnStrip = new TurnStrip((turn) => {
    this.#turnTo(turn);
    this.#table.scrollIntoView({ block: "nearest" });
  });
  readonly #undo = button("Undo", () => inTurn(() => this.#changeTo(this.#history.undo(), 0)), { id: "undo-paint" });
  readonly #clear = button("Clear board", () => inTurn(() => this.#changeTo(plain(""))), { id: "clear-board" });
  readonly #solve = button("Show the solution", () => inTurn(() => this.#showSolution()), { id: "solve" });
  readonly #save = button("Save picture", () => this.#savePicture(), { id: "save-picture" });
  readonly #source = html("p", { id: "source", class: "quiet" });
  readonly #headline = html("h2", { id: "headline", tabindex: -1 });
  readonly #answer = html("p", { id: "answer" });
  readonly #why = html("div", { id: "why" });
  readonly #caption = html("p", { id: "caption" });
  readonly #items = html("div", { id: "items" });
  readonly #plan = html("input", {
    id: "plan",
    placeholder: "N NE W",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  readonly #badPlan = html("p", { id: "bad-plan", class: "problem", role: "alert" });
  readonly #outcome = html("p", { id: "outcome" });
  readonly #play = html("a", { id: "play-from", class: "button" }, "Play from here");

  readonly #lead = html("div", { class: "lead" }, this.#source, this.#headline, this.#answer, this.#why);
  /** The board, and what must be in view with it. */
  readonly #table = html(
    "div",
    { class: "table" },
    this.#chart.element,
    this.#turnStrip.element,
    html("div", { class: "row" }, html("label", { for: "plan" }, "Try your own plan"), this.#plan),
    this.#badPlan,
    this.#outcome,
    this.#caption,
  );
  readonly #whenFinished = html(
    "div",
    { class: "card" },
    this.#items,
    html(
      "div",
      { class: "row" },
      this.#play,
      copyButton("Copy board", () => this.#story?.input ?? ""),
      copyButton("Share", () => invitation(lastPlace("explain"))),
      this.#save,
    ),
  );
  readonly #side = html("div", { class: "side" }, this.#whenFinished, this.#boardList.element);

  readonly element = html(
    "section",
    { id: "explain", class: "two-up" },
    this.#lead,
    html(
      "div",
      { class: "stage" },
      this.#painter.element,
      this.#table,
      html("div", { class: "row even" }, this.#undo, this.#clear),
    ),
    this.#side,
  );

  constructor() {
    this.#plan.onfocus = () => this.#table.scrollIntoView({ block: "nearest" });
    this.#plan.oninput = () => inTurn(() => this.#followPlan());
    takeDrops(this.element, () => this.#boardList.inbox);
  }

  async open(place: URLSearchParams): Promise<void> {
    await this.#changeTo(subjectAt(place), place.has("turn") ? wholeNumber(place, "turn") : undefined);
    this.#lead.style.minHeight = "";
    this.#side.style.minHeight = "";
    this.#putListFirst(this.#history.current.number > 0);
  }

  shown(): void {
    const { board, number } = this.#history.current;
    this.#boardList.mark(number);
    this.#turnStrip.mark(this.#turn);
    if (board === undefined) this.#boardList.reveal();
  }

  /** Above the story, whose length varies, the list holds still. The story moves, so the box keeps its focus. */
  #putListFirst(first: boolean): void {
    if (first === (this.#side.firstChild === this.#boardList.element)) return;
    if (first) this.#side.append(this.#whenFinished);
    else this.#side.prepend(this.#whenFinished);
  }

  /** Makes a change, and leaves the element that is in use where it is in the window. */
  async #keepingStill(element: HTMLElement, change: () => Promise<void>): Promise<void> {
    const top = () => element.getBoundingClientRect().top;
    const before = top();
    // The window cannot scroll past either end of the page, so neither end may shrink.
    for (const end of [this.#lead, this.#side]) end.style.minHeight = `${end.offsetHeight}px`;
    await change();
    scrollBy(0, top() - before);
  }

  /** The board goes to where the plan has got to, since the story may be out of view. */
  async #followPlan(): Promise<void> {
    const subject = { ...this.#history.current, plan: this.#plan.value };
    await this.#keepingStill(this.#plan, () => this.#draw(subject));
    const { badPlan, panels = [] } = this.#story ?? {};
    if (subject.plan.trim() && !badPlan && !subject.why) this.#turnTo(panels.length - 1);
  }

  async #pick(number: number): Promise<void> {
    const { current } = this.#history;
    await this.#changeToRow(number, number === current.number ? current.plan : "");
  }

  /** The plan and the row belong to what was in the box, so they outlast an edit of that and nothing else. */
  async #followInput({ typing, replaced }: Change): Promise<void> {
    const { inbox } = this.#boardList;
    const { board, number, plan } = this.#history.current;
    if (replaced) this.#history.forgetNumbers();
    if (!inbox.given && !inbox.faulty) {
      const last = board === undefined ? this.#history.undo() : this.#history.current;
      return this.#changeTo(number > 0 ? plain(last.board) : last);
    }
    const row = this.#history.lastRow;
    await this.#changeToRow(row || 1, row ? plan : "");
    if (!typing) this.#boardList.reveal();
  }

  async #changeToRow(number: number, plan: string): Promise<void> {
    // A board that is not from the input may be the only copy, so the back button keeps it.
    if (this.#history.current.number === 0 && !this.element.hidden) keepForBack();
    await this.#keepingStill(this.#boardList.element, () => {
      this.#putListFirst(true);
      return this.#changeTo({ number, plan, why: false });
    });
  }

  async #showSolution(): Promise<void> {
    keepForBack(); // The back button keeps the player's moves.
    await this.#changeTo({ ...this.#history.current, plan: "", why: false });
    this.#lead.style.minHeight = "";
    this.#headline.focus();
  }

  async #paint(at: Cell, kind: Brush): Promise<void> {
    // The cells mean other things after a turn, so the first touch only goes back.
    if (this.#turn > 0) return this.#turnTo(0);
    const { current } = this.#history;
    try {
      const board = await quick.ask("paint", { board: current.board ?? "", at, kind });
      await this.#keepingStill(this.#chart.element, () => this.#draw({ ...current, board, number: 0 }, 0));
    } catch (error) {
      this.#caption.textContent = sentence(messageOf(error));
      this.#caption.scrollIntoView({ block: "nearest" });
      announce(this.#caption.textContent);
    }
  }

  async #savePicture(): Promise<void> {
    const { board = "", plan } = this.#history.current;
    download("sevenseas.svg", await quick.ask("picture", { board, plan }), "image/svg+xml");
  }

  /** Turns to another subject, and puts its plan in the box. */
  async #changeTo(wanted: Subject, turn?: number): Promise<void> {
    const subject = await checkedAgainst(this.#boardList, wanted);
    await this.#draw(subject, turn);
    this.#plan.value = subject.plan;
  }

  async #draw(subject: Subject, turn?: number): Promise<void> {
    const story = await quick.ask("explain", { ...subject, board: subject.board ?? "" });
    if (subject.board === undefined) story.headline = unreadable;
    this.#history.record(subject);
    this.#story = story;
    this.#boardList.mark(subject.number);
    this.#boardList.result.textContent = `${story.headline} ↑`;
    enable(this.#undo, this.#history.canUndo);
    this.#save.hidden = story.secret; // The picture names the solution.
    this.#source.textContent = this.#sourceOf(subject);
    this.#headline.textContent = story.headline;
    this.#answer.textContent = story.answer;
    this.#answer.className = story.win ? "win" : "loss";
    this.#badPlan.textContent = story.badPlan && sentence(story.badPlan);
    this.#outcome.textContent = story.outcome;
    this.#whenFinished.hidden = !story.input;
    this.#why.replaceChildren(...(story.secret ? [...itemsOf(story), this.#solve] : []));
    this.#items.replaceChildren(...(story.secret ? [] : itemsOf(story)));
    this.#turnStrip.offer(story.panels);
    this.#turn = Math.min(turn ?? story.turn, story.panels.length - 1);
    this.#turnTo(this.#turn);
    announce([story.headline, ...(story.items ?? []).map((item) => `${item.label} ${item.text}`)].join(" "));
  }

  #sourceOf({ board, number }: Subject): string {
    const { given, faulty } = this.#boardList.inbox;
    if (board === undefined || (!given && !faulty)) return "";
    return number > 0 ? `Board ${number} of your input` : "Not from your input";
  }

  #turnTo(turn: number): void {
    const panels = this.#story?.panels ?? [];
    const panel = panels[turn];
    if (!panel?.scene) return;
    this.#chart.show(panel.scene, turn === this.#turn + 1);
    this.#chart.trace(panel.scene.turn);
    this.#painter.label(panel.scene);
    this.#turn = turn;
    this.#turnStrip.mark(turn);
    this.#caption.textContent = turn ? `${panel.title}: ${panel.caption}` : "Pick a piece, then a cell to paint.";

    const { current } = this.#history;
    const moves = panels.slice(1, turn + 1).map((p) => p.scene?.turn?.move);
    this.#play.href = link("play", { board: current.board ?? "", moves: moves.join(" ") });
    settle("explain", { ...placeOf(current), turn });
    announce(`${panel.title}. ${panel.caption} ${panel.scene.words}`);
  }
}

function itemsOf({ items = [] }: Explanation): Child[] {
  return items.map(({ label, text }) =>
    label ? html("p", { class: "entry" }, html("b", {}, label), ` ${text}`) : html("p", {}, text),
  );
}
