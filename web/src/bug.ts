import { BugStep, type Input, type StepName } from "./bug-step";
import { Commands } from "./commands";
import { type Child, html } from "./dom";
import { quick } from "./engine";
import type { Offer } from "./findings";
import { takeDrops } from "./inbox";
import { OwnInput } from "./own-input";
import type { Screen } from "./route";
import { keep, recall } from "./storage";

const offers: Offer[] = ["more", "failure"];

function inputOf(text: string): Input {
  return { bytes: new TextEncoder().encode(text), stamp: text };
}

/** Each output is judged against the input of the step that it is brought to, so nothing is matched by guess. */
export class BugScreen implements Screen {
  #opened = false;
  /** It settles when the outputs from before a reload have their reports again. */
  #restored?: Promise<unknown>;
  readonly #commands = new Commands();
  readonly #ownInput = new OwnInput((input) => this.#steps.own.setInput(input));
  /** What is said of each input that a report may offer. */
  readonly #notes = { more: html("div", { class: "note" }), failure: html("div", { class: "note" }) };

  readonly #steps = {
    probes: this.#step(
      "probes",
      "The probes",
      html("p", {}, "Start here. These small boards each test for a mistake."),
      html("p", { class: "quiet" }, "If your program is slow, stop it when you like: 800 answers are usually enough."),
    ),
    more: this.#step("more", "More boards", this.#notes.more),
    failure: this.#step("failure", "The failing board", this.#notes.failure),
    own: this.#step("own", "Your own input", this.#ownInput.element),
  };

  readonly element = html(
    "section",
    { id: "bug" },
    html("h2", {}, "Passes the sample, and still wrong?"),
    this.#commands.element,
    html("ol", { class: "how" }, ...Object.values(this.#steps).map((step) => step.element)),
  );

  constructor() {
    const inboxes = [this.#ownInput.inbox, ...Object.values(this.#steps).map((step) => step.output)];
    takeDrops(this.element, (target) => inboxes.find((inbox) => inbox.element.contains(target)));
    addEventListener("scroll", () => {
      if (document.body.dataset.screen === "bug" && !this.element.hidden) keep("sessionStorage", "bug-top", scrollY);
    });
  }

  async open(): Promise<void> {
    if (this.#opened) return;
    const probes = await quick.ask("probes", {});
    this.#opened = true;
    const reports = [this.#steps.probes.setInput(inputOf(probes)), this.#ownInput.read(false)];
    // An offered input is the last one downloaded in this browser, in whichever tab.
    for (const offer of offers) {
      const follow = () => {
        const text = String(recall("localStorage", `${offer}.in`) ?? "");
        return this.#steps[offer].setInput(this.#describe(offer, text));
      };
      addEventListener("storage", ({ key }) => key?.endsWith(`.${offer}.in`) && follow());
      reports.push(follow());
    }
    this.#restored = Promise.all(reports);
  }

  shown(): void {
    const top = Number(recall("sessionStorage", "bug-top"));
    scrollTo(0, top);
    // The page is not at its full length until the reports are back.
    if (top > 0) void this.#restored?.then(() => this.element.hidden || scrollTo(0, top));
  }

  #step(name: StepName, title: string, ...body: Child[]): BugStep {
    return new BugStep(name, title, body, this.#commands, (offer, text) => this.#take(offer, text, name));
  }

  #take(offer: Offer, text: string, from: StepName): void {
    keep("localStorage", `${offer}.in`, null); // If the new one is refused, the old must not pass for it.
    keep("localStorage", `${offer}.in`, text);
    const step = this.#steps[offer];
    const input = this.#describe(offer, text);
    if (from === offer) step.awaitOutputFor(input);
    else void step.setInput(input);
    step.download();
    step.element.scrollIntoView({ block: "nearest" });
  }

  /** Says what an offered input is for, and returns it. */
  #describe(offer: Offer, text: string): Input | undefined {
    this.#notes[offer].replaceChildren(...(text ? notesOn(offer, text) : [notOffered(offer)]));
    return text ? inputOf(text) : undefined;
  }
}

function notOffered(offer: Offer): HTMLElement {
  return html("p", { class: "quiet" }, `This step opens when you download ${offer}.in from a report.`);
}

function notesOn(offer: Offer, text: string): Child[] {
  const renamed = html(
    "p",
    { class: "quiet" },
    `This step is for the ${offer}.in that you downloaded last. ` +
      `If the browser saved that as "${offer} (1).in", put it in the place of the old one.`,
  );
  if (offer === "more") return [html("p", {}, "These boards narrow the fault down to one turn."), renamed];
  const next =
    "Fix it, or have it print each state on standard output, as 9 rows of 8, after the enemies have moved and sunk.";
  return [html("pre", {}, text), html("p", {}, `Your program gave the wrong answer for this board. ${next}`), renamed];
}
