import { BoardList } from "./board-list";
import { Chart } from "./chart";
import { announce, button, type Child, enable, html, messageOf, sentence } from "./dom";
import { quick } from "./engine";
import { type Change, takeDrops } from "./inbox";
import { Painter } from "./painter";
import type { Brush, Cell, Code, Explanation } from "./protocol";
import { inTurn, keepForBack, lastPlace, link, type Screen, settle, wholeNumber } from "./route";
import { copyButton, download, invitation } from "./share";
import { type Subject, Subjects } from "./subjects";
import { TurnStrip } from "./turn-strip";

/** The first board of the problem's sample. */
const firstBoard: Code = "c7-b2d3-d2c4";
const unreadable = "No verdict: the input cannot be read.";

export class ExplainScreen implements Screen {
  readonly #subjects = new Subjects();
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
  readonly #undo = button("Undo", () => inTurn(() => this.#tell(this.#subjects.undo(), 0)), { id: "undo-paint" });
  readonly #clear = button("Clear board", () => inTurn(() => this.#tell(plain(""))), { id: "clear-board" });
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
  readonly #play = html("a", { id: "play-from", class: "button" }, "Play from here");

  readonly #lead = html("div", { class: "lead" }, this.#source, this.#headline, this.#answer, this.#why);
  /** The board, and the controls that must be in view with it. */
  readonly #table = html(
    "div",
    { class: "table" },
    this.#chart.element,
    this.#turnStrip.element,
    html("div", { class: "row" }, html("label", { for: "plan" }, "Try your own plan"), this.#plan),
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
      this.#badPlan,
      this.#caption,
      html("div", { class: "row even" }, this.#undo, this.#clear),
    ),
    this.#side,
  );

  constructor() {
    this.#plan.onfocus = () => this.#table.scrollIntoView({ block: "nearest" });
    this.#plan.oninput = () => inTurn(() => this.#followPlan());
    takeDrops(this.element, () => this.#boardList.inbox);
  }

  /** An address that names no board is about the input, if there is one. */
  async open(place: URLSearchParams): Promise<void> {
    const number = wholeNumber(place, "number");
    const plan = place.get("plan") ?? "";
    const why = wholeNumber(place, "why") > 0;
    const turn = place.has("turn") ? wholeNumber(place, "turn") : undefined;
    const linked = place.get("board") ?? undefined;
    const board = linked === "-" ? "" : linked;
    await this.#tell({ board, number, plan, why }, turn);
    this.#lead.style.minHeight = "";
    this.#side.style.minHeight = "";
    this.#putListFirst(this.#subjects.current.number > 0);
  }

  shown(): void {
    const { board, number } = this.#subjects.current;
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
  async #holding(element: HTMLElement, change: () => Promise<void>): Promise<void> {
    const top = () => element.getBoundingClientRect().top;
    const before = top();
    // The window cannot scroll past either end of the page, so neither end may shrink.
    for (const end of [this.#lead, this.#side]) end.style.minHeight = `${end.offsetHeight}px`;
    await change();
    scrollBy(0, top() - before);
  }

  async #followPlan(): Promise<void> {
    await this.#holding(this.#plan, () => this.#show({ ...this.#subjects.current, plan: this.#plan.value }));
  }

  async #pick(number: number): Promise<void> {
    const { current } = this.#subjects;
    await this.#tellOfInput(number, number === current.number ? current.plan : "");
  }

  /** The plan and the row belong to what was in the box, so they outlast an edit of that and nothing else. */
  async #followInput({ typing, replaced }: Change): Promise<void> {
    const { current } = this.#subjects;
    const { inbox } = this.#boardList;
    const emptied = !inbox.given && !inbox.faulty;
    if (emptied) return this.#tell(current.number > 0 ? plain(current.board) : current);
    if (replaced || current.number === 0) await this.#tellOfInput(1, "");
    else await this.#tellOfInput(current.number, current.plan);
    if (!typing) this.#boardList.reveal();
  }

  async #tellOfInput(number: number, plan: string): Promise<void> {
    // A board that is not from the input may be the only copy, so the back button keeps it.
    if (this.#subjects.current.number === 0 && !this.element.hidden) keepForBack();
    await this.#holding(this.#boardList.element, () => {
      this.#putListFirst(true);
      return this.#tell({ number, plan, why: false });
    });
  }

  async #showSolution(): Promise<void> {
    keepForBack(); // The back button keeps the player's moves.
    await this.#tell({ ...this.#subjects.current, plan: "", why: false });
    this.#lead.style.minHeight = "";
    this.#headline.focus();
  }

  async #paint(at: Cell, kind: Brush): Promise<void> {
    // The cells mean other things after a turn, so the first touch only goes back.
    if (this.#turn > 0) return this.#turnTo(0);
    const { current } = this.#subjects;
    try {
      const board = await quick.ask("paint", { board: current.board ?? "", at, kind });
      await this.#holding(this.#chart.element, () => this.#show({ ...current, board, number: 0 }, 0));
    } catch (error) {
      this.#caption.textContent = sentence(messageOf(error));
      announce(this.#caption.textContent);
    }
  }

  async #savePicture(): Promise<void> {
    const { board = "", plan } = this.#subjects.current;
    download("sevenseas.svg", await quick.ask("picture", { board, plan }), "image/svg+xml");
  }

  /** Turns to another subject, and puts its plan in the box. */
  async #tell(wanted: Subject, turn?: number): Promise<void> {
    const subject = await this.#heldToInput(wanted);
    await this.#show(subject, turn);
    this.#plan.value = subject.plan;
  }

  /** Takes a missing board from the input. A board that is given keeps its number only if the input agrees. */
  async #heldToInput(wanted: Subject): Promise<Subject> {
    const list = this.#boardList;
    await list.read();
    const listed = await list.boardAt(wanted.number);
    if (wanted.board !== undefined) return wanted.board === listed ? wanted : { ...wanted, number: 0 };
    if (listed !== undefined) return { ...wanted, board: listed };
    if (list.inbox.faulty) return { ...wanted, number: wanted.number || 1 };
    if (list.length > 0) return { ...plain(await list.boardAt(1)), number: 1 };
    return wanted.number > 0 ? plain(firstBoard) : { ...wanted, board: firstBoard };
  }

  async #show(subject: Subject, turn?: number): Promise<void> {
    const story = await quick.ask("explain", { ...subject, board: subject.board ?? "" });
    if (subject.board === undefined) story.headline = unreadable;
    this.#subjects.add(subject);
    this.#story = story;
    this.#boardList.mark(subject.number);
    this.#boardList.result.textContent = `${story.headline} ↑`;
    enable(this.#undo, this.#subjects.canUndo);
    this.#save.hidden = story.secret; // The picture names the solution.
    this.#source.textContent = this.#sourceOf(subject);
    this.#headline.textContent = story.headline;
    this.#answer.textContent = story.answer;
    this.#answer.className = story.win ? "win" : "loss";
    this.#badPlan.textContent = story.badPlan && sentence(story.badPlan);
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

    const { board, number, plan, why } = this.#subjects.current;
    const moves = panels.slice(1, turn + 1).map((p) => p.scene?.turn?.move);
    this.#play.href = link("play", { board: board ?? "", moves: moves.join(" ") });
    // A link leaves out what is empty, and an empty board is not the same as none.
    const linked = board === "" ? "-" : (board ?? "");
    settle("explain", { board: linked, plan, number, why: Number(why), turn });
    announce(`${panel.title}. ${panel.caption} ${panel.scene.words}`);
  }
}

/** Returns the subject that is a board and nothing more. */
function plain(board?: Code): Subject {
  return { board, number: 0, plan: "", why: false };
}

function itemsOf({ items = [] }: Explanation): Child[] {
  return items.map(({ label, text }) =>
    label ? html("p", { class: "entry" }, html("b", {}, label), ` ${text}`) : html("p", {}, text),
  );
}
