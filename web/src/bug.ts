import { announce, button, type Child, html } from "./dom";
import { Engine, quick } from "./engine";
import { reportView } from "./findings";
import { Inbox, takeDrops } from "./inbox";
import type { Offer, Report } from "./protocol";
import type { Screen } from "./route";
import { download } from "./share";
import { keep, recall } from "./storage";

/** How each language's program is started, on Unix and on Windows. */
const languages: Record<string, [string, string]> = {
  "C or C++": ["./solution", ".\\solution.exe"],
  Java: ["java Main", "java Main"],
  Python: ["python3 solution.py", "py solution.py"],
};
const shownAnswers = 200;

function commandsFor(language: string): Child[] {
  const [unix, windows] = languages[language]?.map((start) => `${start} < probes.in > probes.out`) ?? [];
  const systems = { "Linux or macOS": unix, "Windows, cmd": windows, "Windows, PowerShell": `cmd /c "${windows}"` };
  return Object.entries(systems).flatMap(([system, command = ""]) => [
    html("dt", {}, system),
    html("dd", {}, html("code", {}, command)),
  ]);
}

function keepAfresh(key: string, value: unknown): void {
  keep("sessionStorage", key, null); // so that nothing stale outlasts a refusal
  keep("sessionStorage", key, value);
}

function step(title: string, ...body: Child[]): HTMLElement {
  return html("li", { class: "card" }, html("h3", {}, title), ...body);
}

export class BugScreen implements Screen {
  readonly #doctor = new Engine();
  #opened = false;
  /** The inputs that have been downloaded from reports, whose output may come back. */
  #offers = (recall("sessionStorage", "offers") ?? []) as Offer[];
  /** The user's input has changed since the output was given, so that may be for another. */
  #inputIsNewer = recall("sessionStorage", "input-is-newer") === true;

  readonly #input = new Inbox("input", "Paste an input, or drop its file", (typing) => {
    this.#setInputIsNewer(true);
    void this.#examine(typing ? undefined : this.#answers);
  });
  readonly #output = new Inbox("output", "Paste its output, or drop the file", (typing) => {
    this.#setInputIsNewer(false);
    void this.#examine(typing ? undefined : this.#findings);
  });
  /** The verdict in brief, for someone who is typing and cannot see the findings. */
  readonly #gist = html("p", { id: "gist", class: "quiet" });
  readonly #language = html("select", {}, ...Object.keys(languages).map((name) => new Option(name)));
  readonly #commands = html("dl");
  readonly #answers = html("div", { id: "answers" });
  readonly #findings = html("div", { id: "findings" });
  readonly #ownInput = html(
    "details",
    { class: "card" },
    html("summary", {}, "Use your own input, or get its right output"),
    this.#input.element,
    this.#answers,
  );

  readonly element = html(
    "section",
    { id: "bug" },
    html("h2", {}, "Passes the sample, and still wrong?"),
    html(
      "ol",
      { class: "how" },
      step(
        "Get the probes",
        html("p", {}, "One input, of small boards that each test for a mistake."),
        html(
          "div",
          { class: "row" },
          button("Download probes.in", async () => download("probes.in", await quick.ask("probes", {})), {
            id: "probes",
            class: "primary",
          }),
        ),
        html(
          "p",
          { class: "quiet" },
          "If your program is slow, stop it when you like: 800 answers are usually enough.",
        ),
      ),
      step("Run your program", html("label", {}, "Written in ", this.#language), this.#commands),
      step("Bring back probes.out", this.#output.element, this.#gist),
    ),
    this.#ownInput,
    this.#findings,
  );

  constructor() {
    this.#language.onchange = () => this.#showCommands();
    this.#showCommands();
    this.#ownInput.open = recall("sessionStorage", "own-input") === true;
    this.#ownInput.ontoggle = () => {
      keepAfresh("own-input", this.#ownInput.open);
      if (this.#opened && (this.#input.given || this.#input.faulty)) void this.#examine();
    };
    takeDrops(this.element, (target) => {
      if (!this.#ownInput.contains(target)) return this.#output;
      this.#ownInput.open = true;
      return this.#input;
    });
  }

  async open(): Promise<void> {
    if (this.#opened) return;
    this.#opened = true;
    void this.#examine(this.#findings);
  }

  #setInputIsNewer(newer: boolean): void {
    this.#inputIsNewer = newer;
    keepAfresh("input-is-newer", newer);
  }

  #showCommands(): void {
    this.#commands.replaceChildren(...commandsFor(this.#language.value));
  }

  /** Judges what is in the boxes, and then brings the wanted result into view. */
  async #examine(wanted?: HTMLElement): Promise<void> {
    const output = this.#output.given?.bytes;
    this.#doctor.abandon();
    this.#answers.replaceChildren();
    this.#gist.textContent = "";
    this.#findings.replaceChildren(...(output ? [html("p", { class: "busy" }, "Looking for the fault…")] : []));

    // What is folded away does not count.
    const { open } = this.#ownInput;
    let input = open ? this.#input.given?.bytes : undefined;
    try {
      if (input) this.#showAnswers(await this.#doctor.ask("answers", {}, { input }));
      if (input && wanted === this.#answers) wanted.scrollIntoView({ block: "nearest" });
    } catch (error) {
      input = undefined;
      this.#input.complain(error);
      if (wanted) this.#input.showProblem();
    }
    if (!output) return;

    announce("Looking for the fault.");
    const request = { offers: this.#offers, pasted: this.#output.pasted };
    const found = await this.#doctor.ask("diagnose", request, { input, output });
    if (found.verdict === "none") {
      this.#withhold(found.headline);
    } else if (open && this.#input.faulty && !found.fits) {
      this.#withhold("your own input cannot be read. Mend it, or fold its box away.");
    } else if (!open && this.#input.given && !found.fits) {
      this.#withhold("this may be the output for your own input. Open that box to judge it, or clear it.");
    } else if (found.own && this.#inputIsNewer && found.verdict !== "AC") {
      const judge = button("Judge it against this input", () => {
        this.#setInputIsNewer(false);
        void this.#examine(this.#findings);
      });
      this.#withhold("your input is newer than the output. Run your program on it, and bring that back.", judge);
    } else {
      this.#showReport(found);
    }
    if (wanted === this.#findings) wanted.scrollIntoView();
  }

  #withhold(reason: string, ...controls: Child[]): void {
    const text = `No verdict: ${reason}`;
    this.#gist.textContent = "No verdict.";
    this.#findings.replaceChildren(html("p", { class: "advice" }, text), html("div", { class: "row" }, ...controls));
    announce(text);
  }

  #showReport(found: Report): void {
    const against = `Judged as the output for ${found.against}.`;
    this.#gist.textContent = `${found.headline} ${against}`;
    this.#findings.replaceChildren(html("p", {}, against), ...reportView(found, (offer) => this.#take(offer)));
    const advice = found.findings?.map((f) => f.next || f.claim) ?? found.notes ?? [];
    announce([found.headline, against, ...advice].join(" "));
  }

  #take(offer: Offer): void {
    this.#offers = [offer, ...this.#offers.filter(({ name }) => name !== offer.name)];
    keepAfresh("offers", this.#offers);
    download(offer.name, offer.text);
  }

  #showAnswers(text: string): void {
    const lines = text.split("\n", shownAnswers + 1);
    const shown = lines.length > shownAnswers && lines[shownAnswers] ? [...lines.slice(0, shownAnswers), "…"] : lines;
    this.#answers.replaceChildren(
      html("h3", {}, "The right output"),
      html("pre", { tabindex: 0, role: "region", "aria-label": "The right output" }, shown.join("\n")),
      html(
        "div",
        { class: "row" },
        button("Download right.out", () => download("right.out", text)),
      ),
    );
  }
}
