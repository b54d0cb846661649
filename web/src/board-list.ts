import { count, html } from "./dom";
import { Engine } from "./engine";
import { Inbox } from "./inbox";
import type { Code } from "./protocol";

const rowHeight = 36;
const rowsShown = 6;

/** The boards of an input, with their verdicts. Only the rows in view exist. */
export class BoardList {
  readonly #reader = new Engine();
  #pars = "";
  #chosen = -1;

  readonly #inbox = new Inbox("boards", "Paste boards, or drop an input file", () => this.#readAndPick());
  readonly #summary = html("p", { id: "summary", class: "quiet", role: "status" });
  readonly #rows = html("div", { role: "presentation" });
  readonly #list = html(
    "div",
    { id: "board-list", role: "listbox", tabindex: 0, "aria-label": "Boards", hidden: "" },
    this.#rows,
  );
  readonly element = html("div", { class: "card" }, this.#inbox.element, this.#summary, this.#list);

  constructor(private readonly picked: (board: Code, number: number) => void) {
    this.#list.style.maxHeight = `${rowsShown * rowHeight}px`;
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
      void this.#pick(Math.max(0, Math.min(this.#chosen + jump, all - 1)));
    };
  }

  /** Marks the row of that number, from 1, if it has that board. It first reads whatever a reload has left in the box. */
  async mark(number: number, board: Code): Promise<void> {
    if (this.#inbox.given && !this.#summary.textContent && !this.#pars) await this.#read();
    const index = number - 1;
    const listed = index >= 0 && index < this.#pars.length && (await this.#reader.ask("pick", { index })) === board;
    this.#choose(listed ? index : -1);
  }

  #choose(index: number): void {
    this.#chosen = index;
    const top = this.#chosen * rowHeight;
    if (top >= 0)
      this.#list.scrollTop = Math.min(top, Math.max(this.#list.scrollTop, top - (rowsShown - 1) * rowHeight));
    this.#draw();
  }

  async #readAndPick(): Promise<void> {
    await this.#read();
    if (this.#pars) await this.#pick(0);
  }

  async #read(): Promise<void> {
    const input = this.#inbox.given?.bytes;
    this.#reader.abandon();
    this.#pars = "";
    this.#list.hidden = true;
    this.#summary.textContent = input ? "Reading…" : "";
    if (!input) return;
    try {
      this.#pars = await this.#reader.ask("open", {}, { input });
    } catch (error) {
      this.#inbox.complain(error);
    }
    const all = this.#pars.length;
    this.#summary.textContent = all
      ? `${count(all, "board")}, ${this.#pars.replaceAll("0", "").length.toLocaleString("en")} won.`
      : "";
    this.#rows.style.height = `${all * rowHeight}px`;
    this.#list.hidden = all === 0;
  }

  async #pick(index: number): Promise<void> {
    this.#choose(index);
    this.picked(await this.#reader.ask("pick", { index }), index + 1);
  }

  #draw(): void {
    const first = Math.max(Math.floor(this.#list.scrollTop / rowHeight) - rowsShown, 0);
    const rows = Array.from(this.#pars.slice(first, first + 3 * rowsShown), (par, i) =>
      this.#row(first + i, Number(par)),
    );
    this.#rows.replaceChildren(...rows);
    const active = rows[this.#chosen - first];
    if (active) this.#list.setAttribute("aria-activedescendant", active.id);
    else this.#list.removeAttribute("aria-activedescendant");
  }

  #row(index: number, par: number): HTMLElement {
    const row = html(
      "div",
      {
        id: `board-${index + 1}`,
        role: "option",
        "aria-selected": String(index === this.#chosen),
        "aria-posinset": index + 1,
        "aria-setsize": this.#pars.length,
        style: `top:${index * rowHeight}px;height:${rowHeight}px`,
      },
      html("span", {}, `Board ${index + 1} `),
      html("span", { class: par ? "win" : "loss" }, par ? `win in ${par}` : "loss"),
    );
    row.onclick = () => this.#pick(index);
    return row;
  }
}
