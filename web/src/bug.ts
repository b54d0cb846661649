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
  }

  async open(): Promise<void> {
    if (this.#opened) return;
    const probes = await quick.ask("probes", {});
    this.#opened = true;
    this.#steps.probes.setInput(inputOf(probes));
    void this.#ownInput.read(false);
    // An offered input is the last one downloaded in this browser, in whichever tab.
    for (const offer of offers) {
      const follow = () => this.#setOffer(offer, String(recall("localStorage", `${offer}.in`) ?? ""));
      addEventListener("storage", ({ key }) => key?.endsWith(`.${offer}.in`) && follow());
      follow();
    }
  }

  #step(name: StepName, title: string, ...body: Child[]): BugStep {
    return new BugStep(name, title, body, this.#commands, (offer, text) => this.#take(offer, text));
  }

  #take(offer: Offer, text: string): void {
    keep("localStorage", `${offer}.in`, null); // If the new one is refused, the old must not pass for it.
    keep("localStorage", `${offer}.in`, text);
    this.#setOffer(offer, text);
    this.#steps[offer].download();
    this.#steps[offer].element.scrollIntoView({ block: "nearest" });
  }

  #setOffer(offer: Offer, text: string): void {
    this.#notes[offer].replaceChildren(...(text ? notesOn(offer, text) : [notOffered(offer)]));
    this.#steps[offer].setInput(text ? inputOf(text) : undefined);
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
  const next = "Fix it, or have it print each state on standard output, as 9 rows of 8.";
  return [html("pre", {}, text), html("p", {}, `Your program gave the wrong answer for this board. ${next}`), renamed];
}
