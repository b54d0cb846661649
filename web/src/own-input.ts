import type { Input } from "./bug-step";
import { button, html } from "./dom";
import { Engine } from "./engine";
import { Inbox } from "./inbox";
import { download } from "./share";
import { keep, recall } from "./storage";

const shownAnswers = 200;

/** The box for an input of the user's own, with its right output. */
export class OwnInput {
  readonly inbox = new Inbox("input", "Paste an input, or drop its file here", ({ typing }) => {
    this.#stamp = String(Math.random());
    keep("sessionStorage", "input-stamp", this.#stamp);
    void this.read(!typing);
  });
  readonly #reader = new Engine();
  readonly #answers = html("div", { id: "answers" });
  #stamp = String(recall("sessionStorage", "input-stamp"));
  readonly element = html("div", { class: "work" }, this.inbox.element, this.#answers);

  /** The listener gets the input in the judge's exact format, or nothing while there is none that can be read. */
  constructor(private readonly listener: (input?: Input) => void) {}

  async read(reveal: boolean): Promise<void> {
    const bytes = this.inbox.given?.bytes;
    this.#reader.abandon();
    this.#answers.replaceChildren();
    this.listener();
    if (!bytes) return;
    try {
      const { input, output } = await this.#reader.ask("answers", {}, { input: bytes });
      this.#showAnswers(output);
      this.listener({ bytes: new TextEncoder().encode(input), stamp: this.#stamp });
      if (reveal) this.#answers.scrollIntoView({ block: "nearest" });
    } catch (error) {
      this.inbox.complain(error);
      if (reveal) this.inbox.showProblem();
    }
  }

  #showAnswers(text: string): void {
    const lines = text.split("\n", shownAnswers + 1);
    const shown = lines[shownAnswers] ? [...lines.slice(0, shownAnswers), "…"] : lines;
    this.#answers.replaceChildren(
      html("p", {}, "The right output"),
      html("pre", { tabindex: 0, role: "region", "aria-label": "The right output" }, shown.join("\n")),
      button("Download right.out", () => download("right.out", text)),
    );
  }
}
