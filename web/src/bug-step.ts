import type { Commands } from "./commands";
import { announce, button, type Child, html } from "./dom";
import { Engine } from "./engine";
import { reportView, type TakeOffer } from "./findings";
import { Inbox } from "./inbox";
import type { Bytes, Report } from "./protocol";
import { download } from "./share";
import { keep, recall } from "./storage";

/** What a step's output is judged against. */
export interface Input {
  bytes: Bytes;
  /** It changes whenever the bytes do, and outlasts a reload. */
  stamp: string;
}

/** One step of Find my bug: an input to download, a box for its output, and what that output shows. */
export class BugStep {
  readonly output: Inbox;
  readonly element: HTMLElement;
  readonly #doctor = new Engine();
  readonly #file: string;
  readonly #work: HTMLElement;
  readonly #findings = html("div", { class: "findings" });
  #input?: Input;
  /** The stamp that the input had when the output was brought. */
  #broughtFor: unknown;

  constructor(
    private readonly name: string,
    title: string,
    about: Child[],
    commands: Commands,
    private readonly take: TakeOffer,
  ) {
    this.#file = `${name}.in`;
    this.#broughtFor = recall("sessionStorage", `${name}-brought-for`);
    this.output = new Inbox(`${name}-output`, `Paste ${name}.out, or drop the file here`, ({ typing }) =>
      this.#judgeForThisInput(!typing),
    );
    const save = button(`Download ${this.#file}`, () => this.download(), { id: `${name}-download`, class: "primary" });
    const run = html("div", { class: "run" }, save, html("p", {}, "Run your program on it:"), commands.lineFor(name));
    this.#work = html("div", { class: "work", hidden: "" }, run, this.output.element);
    this.element = html("li", { id: name, class: "card" }, html("h3", {}, title), ...about, this.#work, this.#findings);
  }

  setInput(input?: Input): void {
    this.#input = input;
    this.#work.hidden = !input && !this.output.given;
    void this.#examine();
  }

  download(): void {
    if (this.#input) download(this.#file, this.#input.bytes);
  }

  async #judgeForThisInput(reveal: boolean): Promise<void> {
    this.#broughtFor = this.#input?.stamp ?? null;
    keep("sessionStorage", `${this.name}-brought-for`, this.#broughtFor);
    await this.#examine();
    if (reveal && this.output.given) this.#findings.scrollIntoView({ block: "nearest" });
  }

  async #examine(): Promise<void> {
    const input = this.#input;
    const output = this.output.given?.bytes;
    this.#doctor.abandon();
    if (!output) return this.#findings.replaceChildren();
    if (!input) return this.#withhold("This step has no input to judge the output against.");
    if (input.stamp !== this.#broughtFor) {
      const judge = button("Judge it against this input", () => this.#judgeForThisInput(true));
      const reason = `This output was brought before ${this.#file} last changed. Run your program on it again.`;
      return this.#withhold(reason, html("div", { class: "row" }, judge));
    }
    this.#findings.replaceChildren(html("p", { class: "busy" }, "Looking for the fault…"));
    announce("Looking for the fault.");
    const request = { name: this.#file, pasted: this.output.pasted };
    this.#show(await this.#doctor.ask("diagnose", request, { input: input.bytes, output }));
  }

  #withhold(reason: string, ...controls: Child[]): void {
    this.#show({ verdict: "none", partial: false, headline: "No verdict.", notes: [reason] });
    this.#findings.append(...controls);
  }

  #show(report: Report): void {
    this.#findings.replaceChildren(...reportView(report, this.take));
    const advice = report.findings?.map((f) => f.next || f.claim) ?? report.notes ?? [];
    announce([report.headline, ...advice].join(" "));
  }
}
