import { button, html, messageOf } from "./dom";
import type { Bytes } from "./protocol";
import { keep, recall } from "./storage";

const maxMegabytes = 20;
const maxKept = 1e6; // bytes that outlast a reload
const maxShown = 5e5; // a text box with megabytes in it would freeze the page
const typingPause = 250;
const longPaste = "Pasted text";

/** What the user gave: a file, or text in the box. */
export interface Given {
  name: string;
  bytes: Bytes;
}

/** Gives a screen the files that are dropped anywhere on the page while it shows. */
export function takeDrops(screen: HTMLElement, inboxAt: (target: Node) => Inbox): void {
  addEventListener("drop", ({ dataTransfer, target }) => {
    const item = [...(dataTransfer?.items ?? [])].find(({ kind }) => kind === "file");
    const file = item?.getAsFile();
    if (screen.hidden || !file || !(target instanceof Node)) return;
    const inbox = inboxAt(target);
    if (item?.webkitGetAsEntry()?.isDirectory) inbox.refuse(`${file.name} is a folder. Drop one file from inside it.`);
    else void inbox.takeFile(file);
  });
}

function decode(bytes: Bytes): string {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** A box that takes a file, dropped or chosen, or pasted text. It shows what it holds, unless that is too long. */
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
    /** While someone is typing, the page must not scroll away from them. */
    private readonly changed: (typing: boolean) => void,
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

    this.#text.oninput = (event) => {
      const typing = event instanceof InputEvent && !event.inputType.startsWith("insertFrom");
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => this.#takeText(typing), typingPause);
    };
    this.#text.onpaste = (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length < maxShown) return;
      event.preventDefault();
      void this.takeFile(new File([text], longPaste));
    };
    picker.onchange = async () => {
      const file = picker.files?.[0];
      if (file) await this.takeFile(file);
      picker.value = ""; // so that the same file can be chosen again, once it has changed
    };
    this.#restore();
  }

  get pasted(): boolean {
    return this.given?.name === "" || this.given?.name === longPaste;
  }

  /** Whether what was last given cannot be used. */
  get faulty(): boolean {
    return this.#problem.textContent !== "";
  }

  /** Shows what is wrong with what was given. */
  complain(error: unknown): void {
    const name = this.given?.name;
    this.#problem.textContent = `${name ? `${name}: ` : ""}${messageOf(error)}`;
  }

  showProblem(): void {
    this.#problem.scrollIntoView({ block: "nearest" });
  }

  /** It lets go of what it held, whose verdict would pass for that of the thing refused. A reload brings that back. */
  refuse(reason: string): void {
    this.#hold();
    this.complain(reason);
    this.changed(false);
    this.showProblem();
  }

  async takeFile(file: File): Promise<void> {
    try {
      if (file.size > maxMegabytes * 1e6)
        throw new Error(`it is over ${maxMegabytes} MB, the most that this page opens. Try a part of it.`);
      this.#hold({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    } catch (error) {
      return this.refuse(`${file.name}: ${messageOf(error)}`);
    }
    this.#showText();
    this.#store();
    this.changed(false);
  }

  #clear(): void {
    this.#text.value = "";
    this.#takeText(false);
  }

  #takeText(typing: boolean): void {
    const text = this.#text.value;
    this.#hold(text.trim() ? { name: "", bytes: new TextEncoder().encode(text) } : undefined);
    this.#store();
    this.changed(typing);
  }

  #hold(given?: Given): void {
    clearTimeout(this.#pause);
    this.given = given;
    this.#file.textContent = given?.name ? `Using ${given.name}` : "";
    this.#text.placeholder = "";
    this.#problem.textContent = "";
  }

  #showText(): void {
    if (!this.given) return;
    const { name, bytes } = this.given;
    const tooLong = name !== "" && bytes.length >= maxShown;
    this.#text.value = tooLong ? "" : decode(bytes);
    this.#text.placeholder = tooLong ? "Too long to show. Typing replaces it." : "";
  }

  #store(): void {
    keep("sessionStorage", this.id, null); // so that nothing stale outlasts a refusal
    if (!this.given) return;
    const { name, bytes } = this.given;
    // The name alone tells a reload that something is missing.
    keep("sessionStorage", this.id, [name]);
    if (bytes.length <= maxKept)
      keep("sessionStorage", this.id, [name, Array.from(bytes, (b) => String.fromCharCode(b)).join("")]);
  }

  #restore(): void {
    const kept = recall("sessionStorage", this.id);
    if (!Array.isArray(kept)) return;
    const [name = "", text] = kept.map(String);
    if (text === undefined) this.complain(`${name || longPaste} was too large to outlast the reload. Give it again.`);
    else this.#hold({ name, bytes: Uint8Array.from(text, (c) => c.charCodeAt(0)) });
    this.#showText();
  }
}
