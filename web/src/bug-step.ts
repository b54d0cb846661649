import type { Commands } from "./commands";
import { announce, button, type Child, html } from "./dom";
import { Engine } from "./engine";
import { reportView, type TakeOffer } from "./findings";
import { Inbox } from "./inbox";
import type { Bytes, Report } from "./protocol";
import { download } from "./share";
import { keep, recall } from "./storage";

const stepNames = ["probes", "more", "failure", "own"] as const;
export type StepName = (typeof stepNames)[number];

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
    private readonly name: StepName,
    title: string,
    about: Child[],
    commands: Commands,
    private readonly take: TakeOffer,
  ) {
    this.#file = `${name}.in`;
    this.#broughtFor = recall("sessionStorage", `${name}-brought-for`);
    this.output = new Inbox(`${name}-output`, `Paste ${name}.out, or drop the file here`, ({ typing, replaced }) => {
      if (replaced) this.#tieTo(this.#otherStep() ? undefined : this.#input);
      void this.#examine(!typing);
    });
    const save = button(`Download ${this.#file}`, () => this.download(), { id: `${name}-download`, class: "primary" });
    const run = html("div", { class: "run" }, save, html("p", {}, "Run your program on it:"), commands.lineFor(name));
    this.#work = html("div", { class: "work", hidden: "" }, run, this.output.element);
    this.element = html("li", { id: name, class: "card" }, html("h3", {}, title), ...about, this.#work, this.#findings);
  }

  /** Judges the output against another input. */
  setInput(input?: Input): Promise<void> {
    this.awaitOutputFor(input);
    return this.#examine(false);
  }

  /** Takes another input, and leaves the report as it is until new output comes. */
  awaitOutputFor(input?: Input): void {
    this.#input = input;
    this.#work.hidden = !input && !this.output.given;
  }

  download(): void {
    if (this.#input) download(this.#file, this.#input.bytes);
  }

  /** Notes which input the output is for. */
  #tieTo(input?: Input): void {
    this.#broughtFor = input?.stamp ?? null;
    keep("sessionStorage", `${this.name}-brought-for`, this.#broughtFor);
  }

  /** Returns the name of another step, if the output's file is named for one. */
  #otherStep(): string | undefined {
    return stepNames.find((name) => name !== this.name && this.output.given?.name === `${name}.out`);
  }

  async #examine(reveal: boolean): Promise<void> {
    await this.#judge();
    if (reveal && this.output.given) this.#findings.scrollIntoView({ block: "nearest" });
  }

  async #judge(): Promise<void> {
    const input = this.#input;
    const output = this.output.given?.bytes;
    this.#doctor.abandon();
    if (!output) return this.#findings.replaceChildren();
    if (!input) return this.#withhold("This step has no input to judge the output against.");
    if (input.stamp !== this.#broughtFor) return this.#askWhichInput();
    this.#findings.replaceChildren(html("p", { class: "busy" }, "Looking for the fault…"));
    announce("Looking for the fault.");
    const request = { name: this.#file, pasted: this.output.pasted };
    this.#show(await this.#doctor.ask("diagnose", request, { input: input.bytes, output }));
  }

  #askWhichInput(): void {
    const other = this.#otherStep();
    const reason = other
      ? `This file is named as the output for ${other}.in, which has a step of its own.`
      : `This output is older than ${this.#file}. Clear the box, and run your program on that again.`;
    const judge = button("Judge it against this input", () => {
      this.#tieTo(this.#input);
      void this.#examine(true);
    });
    this.#withhold(reason, html("div", { class: "row" }, judge));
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
