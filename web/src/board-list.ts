import { button, count, html } from "./dom";
import { Engine } from "./engine";
import { Inbox } from "./inbox";
import type { Code } from "./protocol";

const rowsShown = 6;

/** In pixels. It follows the size of the text. */
function rowHeight(): number {
  return Math.round(Number.parseFloat(getComputedStyle(document.body).fontSize)) + 20;
}

export interface Listener {
  /** A board is to be shown: one picked from the list, or else one read from an input that has changed. */
  picked(board: Code, number: number, byUser: boolean): void;
  /** The input cannot be read. */
  failed(): void;
  emptied(): void;
}

/** The boards of an input, with their verdicts. Only the rows in view exist. */
export class BoardList {
  readonly #reader = new Engine();
  #pars = "";
  #chosen = -1;
  #started = false;
  /** The last row that was chosen, which outlasts an edit of the input. */
  #kept = 0;
  #fileName = "";

  readonly inbox = new Inbox("boards", "Paste boards, or drop an input file", () => this.#readAndPick());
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
      const all = this.#pars.length;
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
      void this.#pick(Math.max(0, Math.min(this.#chosen + jump, all - 1)), true);
    };
  }

  /** Marks the row of that number, from 1, if it has that board. It first reads whatever a reload has left in the box. */
  async mark(number: number, board: Code, passesForInput: boolean): Promise<void> {
    if (!this.#started && this.inbox.given) await this.#read();
    if (passesForInput && this.inbox.given && this.inbox.faulty) return this.listener.failed();
    const index = number - 1;
    const listed = index >= 0 && index < this.#pars.length && (await this.#reader.ask("pick", { index })) === board;
    this.#choose(listed ? index : -1);
  }

  #choose(index: number): void {
    this.#chosen = index;
    if (index >= 0) {
      const height = rowHeight();
      const top = index * height;
      this.#kept = index;
      this.#list.scrollTop = Math.min(top, Math.max(this.#list.scrollTop, top - (rowsShown - 1) * height));
    }
    this.#draw();
  }

  /** Brings what came of reading the input into view. */
  reveal(): void {
    if (this.inbox.faulty) this.inbox.showProblem();
    else this.#summary.scrollIntoView({ block: "nearest" });
  }

  async #readAndPick(): Promise<void> {
    const name = this.inbox.given?.name;
    if (name && name !== this.#fileName) this.#kept = 0;
    await this.#read();
    if (this.#pars) await this.#pick(Math.min(this.#kept, this.#pars.length - 1), false);
    else if (this.inbox.faulty) this.listener.failed();
    else this.listener.emptied();
  }

  async #read(): Promise<void> {
    const input = this.inbox.given?.bytes;
    this.#started = true;
    this.#fileName = this.inbox.given?.name || this.#fileName;
    this.#reader.abandon();
    this.#pars = "";
    this.#list.hidden = true;
    this.#summary.textContent = input ? "Reading…" : "";
    if (!input) return;
    try {
      this.#pars = await this.#reader.ask("open", {}, { input });
    } catch (error) {
      this.inbox.complain(error);
    }
    const all = this.#pars.length;
    this.#summary.textContent = all
      ? `${count(all, "board")}, ${this.#pars.replaceAll("0", "").length.toLocaleString("en")} won.`
      : "";
    this.#list.hidden = all === 0;
    this.#draw();
  }

  async #pick(index: number, byUser: boolean): Promise<void> {
    this.#choose(index);
    this.listener.picked(await this.#reader.ask("pick", { index }), index + 1, byUser);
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
    row.onclick = () => this.#pick(index, true);
    return row;
  }
}
