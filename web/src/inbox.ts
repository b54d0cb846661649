import { button, html, messageOf, notify } from "./dom";
import { EngineError } from "./engine";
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

/** How the contents of a box have changed. */
export interface Change {
  /** Someone is typing, so the page must not scroll away from them or move their cursor. */
  typing: boolean;
  /** It holds something else now, and not an edit of what it held. */
  replaced: boolean;
}

const replacement: Change = { typing: false, replaced: true };

/** Gives a screen the files that are dropped on the page while it shows. */
export function takeDrops(screen: HTMLElement, inboxAt: (target: Node) => Inbox | undefined): void {
  addEventListener("drop", ({ dataTransfer, target }) => {
    const item = [...(dataTransfer?.items ?? [])].find(({ kind }) => kind === "file");
    const file = item?.getAsFile();
    if (screen.hidden || !file || !(target instanceof Node)) return;
    const inbox = inboxAt(target);
    notify(inbox ? "" : `Drop ${file.name} on the box that it is for.`);
    if (!inbox) return scrollTo(0, 0);
    if (item?.webkitGetAsEntry()?.isDirectory) refuse(file, "it is a folder. Drop one file from inside it.");
    else void inbox.takeFile(file);
  });
}

/** The box keeps what it held, which may be the only copy. So the message goes to the page, and not under the box. */
function refuse({ name }: File, reason: string): void {
  notify(`${name} was not opened, and nothing has changed: ${reason}`);
  scrollTo(0, 0);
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
  /** Whether all of the text has been replaced since the last change was told. */
  #replaced = false;
  /** The line that the problem is about, from 1, or 0. */
  #badLine = 0;

  constructor(
    private readonly id: string,
    label: string,
    private readonly changed: (change: Change) => void,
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

    // The whole text is selected before it is typed over, and after a paste over it is undone.
    const noteWholeSelection = () => {
      const { selectionStart, selectionEnd, value } = this.#text;
      this.#replaced ||= selectionEnd - selectionStart === value.length;
    };
    this.#text.onbeforeinput = noteWholeSelection;
    this.#text.oninput = (event) => {
      const typing = event instanceof InputEvent && !event.inputType.startsWith("insertFrom");
      noteWholeSelection();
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
    this.#badLine = error instanceof EngineError ? error.line : 0;
  }

  /** Brings the problem into view, and selects the line that it is about. */
  showProblem(): void {
    this.#problem.scrollIntoView({ block: "nearest" });
    const lines = this.#text.value.split("\n");
    const bad = lines[this.#badLine - 1];
    if (bad === undefined) return;
    const start = lines.slice(0, this.#badLine - 1).reduce((sum, line) => sum + line.length + 1, 0);
    const lineHeight = this.#text.scrollHeight / lines.length;
    this.#text.focus({ preventScroll: true });
    this.#text.setSelectionRange(start, start + bad.length);
    this.#text.scrollTop = (this.#badLine - 0.5) * lineHeight - this.#text.clientHeight / 2;
  }

  async takeFile(file: File): Promise<void> {
    try {
      if (file.size > maxMegabytes * 1e6)
        throw new Error(`it is over ${maxMegabytes} MB, the most that this page opens. Try a part of it.`);
      this.#hold({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    } catch (error) {
      return refuse(file, messageOf(error));
    }
    notify("");
    this.#showText();
    this.#store();
    this.changed(replacement);
  }

  #clear(): void {
    this.#text.value = "";
    this.#takeText(false);
  }

  #takeText(typing: boolean): void {
    const text = this.#text.value;
    const replaced = this.#replaced || !text.trim();
    this.#hold(text.trim() ? { name: "", bytes: new TextEncoder().encode(text) } : undefined);
    this.#store();
    this.changed({ typing, replaced });
  }

  #hold(given?: Given): void {
    clearTimeout(this.#pause);
    this.#replaced = false;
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
