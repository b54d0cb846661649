import { button, html, messageOf } from "./dom";
import type { Bytes } from "./protocol";
import { keep, recall } from "./storage";

const maxMegabytes = 20;
const maxKept = 1e6; // bytes that outlast a reload
const typingPause = 250;

/** What the user gave: a file, or text in the box. */
export interface Given {
  name: string;
  bytes: Bytes;
}

/** A box that takes a file, dropped or chosen, or pasted text. It never changes what was typed. */
export class Inbox {
  given?: Given;
  readonly element: HTMLElement;
  readonly #text: HTMLTextAreaElement;
  readonly #file = html("span", { class: "file" });
  readonly #problem: HTMLElement;
  #pause?: number;

  constructor(
    private readonly id: string,
    label: string,
    private readonly changed: () => void,
  ) {
    this.#problem = html("p", { class: "problem", role: "alert", id: `${id}-problem` });
    this.#text = html("textarea", {
      id,
      rows: 4,
      spellcheck: "false",
      wrap: "off",
      autocomplete: "off",
      "aria-describedby": this.#problem.id,
    });
    const picker = html("input", { type: "file", id: `${id}-file`, hidden: "" });
    const row = html(
      "div",
      { class: "row" },
      button("Choose a file", () => picker.click()),
      button("Clear", () => this.#clear()),
      this.#file,
    );
    this.element = html(
      "div",
      { class: "inbox" },
      html("label", { for: id }, label),
      this.#text,
      row,
      picker,
      this.#problem,
    );

    this.#text.oninput = () => {
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => this.#takeText(), typingPause);
    };
    // A text box with megabytes in it would freeze the page.
    this.#text.onpaste = (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length < maxKept / 2) return;
      event.preventDefault();
      void this.#takeFile(new File([text], "Pasted text"));
    };
    picker.onchange = async () => {
      await this.#takeFile(picker.files?.[0]);
      picker.value = ""; // so that the same file can be chosen again, once it has changed
    };
    this.element.ondrop = (event) => this.#takeFile(event.dataTransfer?.files[0]);
    this.#restore();
  }

  /** Shows what is wrong with what was given, or clears that. */
  complain(error?: unknown): void {
    const name = this.given?.name;
    this.#problem.textContent = error === undefined ? "" : `${name ? `${name}: ` : ""}${messageOf(error)}`;
  }

  #clear(): void {
    this.#text.value = "";
    this.#takeText();
  }

  #takeText(): void {
    const text = this.#text.value;
    this.#take(text.trim() ? { name: "", bytes: new TextEncoder().encode(text) } : undefined);
  }

  async #takeFile(file?: File): Promise<void> {
    if (!file) return;
    try {
      if (file.size > maxMegabytes * 1e6)
        throw new Error(
          `it is over ${maxMegabytes} MB, the most that this page opens. The sevenseas command takes any size.`,
        );
      this.#take({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    } catch (error) {
      this.#problem.textContent = `${file.name}: ${messageOf(error)}`;
    }
  }

  #take(given?: Given): void {
    this.#hold(given);
    const kept = given && given.bytes.length <= maxKept;
    keep(
      "sessionStorage",
      this.id,
      kept ? [given.name, Array.from(given.bytes, (b) => String.fromCharCode(b)).join("")] : null,
    );
    this.changed();
  }

  #hold(given?: Given): void {
    this.given = given;
    this.#file.textContent = given?.name ? `Using ${given.name}` : "";
    this.complain();
  }

  #restore(): void {
    const kept = recall("sessionStorage", this.id);
    if (!Array.isArray(kept)) return;
    const [name = "", text = ""] = kept.map(String);
    const bytes = Uint8Array.from(text, (c) => c.charCodeAt(0));
    this.#hold({ name, bytes });
    if (!name) this.#text.value = new TextDecoder().decode(bytes);
  }
}
