import { announce, button, type Child, html } from "./dom";
import { Engine, quick } from "./engine";
import { reportView } from "./findings";
import { Inbox } from "./inbox";
import type { Offer } from "./protocol";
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

function step(title: string, ...body: Child[]): HTMLElement {
  return html("li", { class: "card" }, html("h3", {}, title), ...body);
}

export class BugScreen implements Screen {
  readonly #doctor = new Engine();
  #opened = false;
  /** The inputs that have been downloaded from reports, whose output may come back. */
  #offers = (recall("sessionStorage", "offers") ?? []) as Offer[];

  readonly #input = new Inbox("input", "Paste an input, or drop its file", () => this.#examine());
  readonly #output = new Inbox("output", "Paste its output, or drop the file", () => this.#examine());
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
          "If your program is slow, stop it when you like: 600 answers are usually enough.",
        ),
      ),
      step("Run your program", html("label", {}, "Written in ", this.#language), this.#commands),
      step("Bring back probes.out", this.#output.element),
    ),
    this.#ownInput,
    this.#findings,
  );

  constructor() {
    this.#language.onchange = () => this.#showCommands();
    this.#showCommands();
    this.#ownInput.ontoggle = () => this.#input.given && this.#examine();
  }

  async open(): Promise<void> {
    if (this.#opened) return;
    this.#opened = true;
    this.#ownInput.open = this.#input.given !== undefined;
    void this.#examine();
  }

  #showCommands(): void {
    this.#commands.replaceChildren(...commandsFor(this.#language.value));
  }

  async #examine(): Promise<void> {
    // What is folded away does not count.
    const input = this.#ownInput.open ? this.#input.given?.bytes : undefined;
    const output = this.#output.given?.bytes;
    this.#doctor.abandon();
    this.#answers.replaceChildren();
    this.#findings.replaceChildren(...(output ? [html("p", { class: "busy" }, "Looking for the fault…")] : []));
    try {
      if (input) this.#showAnswers(await this.#doctor.ask("answers", {}, { input }));
    } catch (error) {
      this.#input.complain(error);
      this.#findings.replaceChildren();
      return;
    }
    if (!output) return;
    announce("Looking for the fault.");
    const offers = this.#offers;
    const found = await this.#doctor.ask("diagnose", { offers }, { input, output });
    const against = html(
      "p",
      { class: "quiet" },
      `Judged as the output for ${offers[found.input]?.name ?? (input ? "your own input" : "the probes")}.`,
    );
    this.#findings.replaceChildren(against, ...reportView(found, (offer) => this.#take(offer)));
    if (!(document.activeElement instanceof HTMLTextAreaElement) || found.boards > 20) this.#findings.scrollIntoView();
    announce([found.headline, ...(found.findings?.map((f) => f.next || f.claim) ?? found.notes ?? [])].join(" "));
  }

  #take(offer: Offer): void {
    this.#offers = [offer, ...this.#offers.filter(({ name }) => name !== offer.name)];
    keep("sessionStorage", "offers", this.#offers);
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
