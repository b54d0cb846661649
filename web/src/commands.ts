import { html } from "./dom";
import { keep, recall } from "./storage";

/** How each language's program is started, on Unix and on Windows. */
const languages: Record<string, [string, string]> = {
  "C or C++": ["./solution", ".\\solution.exe"],
  Java: ["java Main", "java Main"],
  Python: ["python3 solution.py", "py solution.py"],
};

/** How each shell is given a command. PowerShell has no <, so it hands the command to cmd. */
const shells: Record<string, (unix: string, windows: string) => string> = {
  "Linux or macOS": (unix) => unix,
  "Windows, cmd": (_, windows) => windows,
  "Windows, PowerShell": (_, windows) => `cmd /c "${windows}"`,
};

/** Returns a choice that the browser remembers. */
function select(id: string, choices: object): HTMLSelectElement {
  const chosen = recall("localStorage", id);
  const options = Object.keys(choices).map((name) => new Option(name, name, name === chosen, name === chosen));
  const element = html("select", { id }, ...options);
  element.onchange = () => keep("localStorage", id, element.value);
  return element;
}

/** The choice of a language and a shell, and the command lines that follow from it. */
export class Commands {
  readonly #language = select("language", languages);
  readonly #shell = select("shell", shells);
  readonly element = html(
    "div",
    { class: "row" },
    html("label", {}, "Your program is in ", this.#language),
    html("label", {}, "and runs on ", this.#shell),
  );

  /** Returns the line that runs the program on NAME.in, which keeps up with the choice. */
  lineFor(name: string): HTMLElement {
    const line = html("code", { class: "command" });
    const write = () => {
      const starts = languages[this.#language.value] ?? [];
      const [unix = "", windows = ""] = starts.map((start) => `${start} < ${name}.in > ${name}.out`);
      line.textContent = shells[this.#shell.value]?.(unix, windows) ?? "";
    };
    this.element.addEventListener("change", write);
    write();
    return line;
  }
}
