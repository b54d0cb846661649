import { button, count, html } from "./dom";
import { Engine } from "./engine";
import { type Change, type Given, Inbox } from "./inbox";
import type { Code } from "./protocol";

const rowsShown = 6;

/** In pixels. It follows the size of the text. */
function rowHeight(): number {
  return Math.round(Number.parseFloat(getComputedStyle(document.body).fontSize)) + 20;
}

export interface Listener {
  /** The user has picked the board of that number, from 1. */
  picked(number: number): void;
  changed(change: Change): void;
}

/** The boards of an input, with their verdicts. Only the rows in view exist. */
export class BoardList {
  readonly #reader = new Engine();
  /** What was in the box when it was last read. */
  #lastRead?: Given;
  #pars = "";
  #chosen = -1;

  readonly inbox = new Inbox("boards", "Paste boards, or drop an input file", (how) => this.listener.changed(how));
  /** Where the board is out of sight of the list, this tells what was picked and leads to it. */
  readonly result = button("", () => scrollTo(0, 0), { id: "picked" });
  readonly #summary = html("p", { id: "summary", class: "quiet", role: "status" });
  readonly #rows = html("div", { role: "presentation" });
  readonly #list = html(
    "div",
    { id: "board-list", role: "listbox", tabindex: 0, "aria-label": "Boards", hidden: "" },
    this.#rows,
  );
  readonly element = html(
    "div",
    { class: "card" },
    this.inbox.element,
    this.#summary,
    html("div", { class: "listing" }, this.#list, this.result),
  );

  constructor(private readonly listener: Listener) {
    addEventListener("resize", () => this.#draw());
    this.#list.onscroll = () => this.#draw();
    this.#list.onkeydown = (event) => {
      const all = this.length;
      const jumps: Record<string, number> = {
        ArrowDown: 1,
        ArrowUp: -1,
        PageDown: rowsShown,
        PageUp: -rowsShown,
        End: all,
        Home: -all,
      };
      const jump = jumps[event.key];
      if (jump === undefined) return;
      event.preventDefault();
      this.#pick(Math.max(0, Math.min(this.#chosen + jump, all - 1)));
    };
  }

  /** How many boards there are. There are none while the input cannot be read. */
  get length(): number {
    return this.#pars.length;
  }

  /** Reads what is in the box, unless it has already. */
  async read(): Promise<void> {
    const given = this.inbox.given;
    if (given === this.#lastRead) return;
    this.#lastRead = given;
    this.#pars = "";
    this.#summary.textContent = given ? "Reading…" : "";
    try {
      if (given) this.#pars = await this.#reader.ask("open", {}, { input: given.bytes });
    } catch (error) {
      if (given === this.inbox.given) this.inbox.complain(error);
    }
    const won = this.#pars.replaceAll("0", "").length.toLocaleString("en");
    this.#summary.textContent = this.length ? `${count(this.length, "board")}, ${won} won.` : "";
    this.#list.hidden = this.length === 0;
    this.#draw();
  }

  /** Returns the board of that number, from 1, if there is one. */
  async boardAt(number: number): Promise<Code | undefined> {
    if (number < 1 || number > this.length) return undefined;
    return this.#reader.ask("pick", { index: number - 1 });
  }

  /** Marks the row of that number, from 1, or no row for 0. */
  mark(number: number): void {
    this.#chosen = number - 1;
    if (number > 0) {
      const height = rowHeight();
      const top = this.#chosen * height;
      this.#list.scrollTop = Math.min(top, Math.max(this.#list.scrollTop, top - (rowsShown - 1) * height));
    }
    this.#draw();
  }

  /** Brings what came of reading the input into view. */
  reveal(): void {
    if (this.inbox.faulty) this.inbox.showProblem();
    else this.#summary.scrollIntoView({ block: "nearest" });
  }

  #pick(index: number): void {
    this.mark(index + 1); // The next key goes on from here, without waiting for the story.
    this.listener.picked(index + 1);
  }

  #draw(): void {
    const height = rowHeight();
    this.#list.style.maxHeight = `${rowsShown * height}px`;
    this.#rows.style.height = `${this.#pars.length * height}px`;
    const first = Math.max(Math.floor(this.#list.scrollTop / height) - rowsShown, 0);
    const rows = Array.from(this.#pars.slice(first, first + 3 * rowsShown), (par, i) =>
      this.#row(first + i, Number(par), height),
    );
    this.#rows.replaceChildren(...rows);
    const active = rows[this.#chosen - first];
    if (active) this.#list.setAttribute("aria-activedescendant", active.id);
    else this.#list.removeAttribute("aria-activedescendant");
  }

  #row(index: number, par: number, height: number): HTMLElement {
    const row = html(
      "div",
      {
        id: `board-${index + 1}`,
        role: "option",
        "aria-selected": String(index === this.#chosen),
        "aria-posinset": index + 1,
        "aria-setsize": this.#pars.length,
        style: `top:${index * height}px;height:${height}px`,
      },
      html("span", {}, `Board ${index + 1} `),
      html("span", { class: par ? "win" : "loss" }, par ? `win in ${par}` : "loss"),
    );
    row.onclick = () => this.#pick(index);
    return row;
  }
}
