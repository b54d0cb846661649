import type { Code } from "./protocol";
import { keep, recall } from "./storage";

/** What Explain is about. All that it shows is derived from this. */
export interface Subject {
  /** It is missing if the subject is a board of an input that cannot be read. */
  board?: Code;
  /** The board's number in the open input, from 1, or 0 if it is not from there. */
  number: number;
  plan: string;
  /** Whether to say why the plan lost, and keep the solution back. */
  why: boolean;
}

const key = "subjects";
const maxKept = 500;

/** The subjects that this tab has shown, for Undo. A painting has no other copy, so they outlast a reload. */
export class Subjects {
  readonly #all = (recall("sessionStorage", key) ?? []) as Subject[];

  get current(): Subject {
    return this.#all.at(-1) ?? { board: "", number: 0, plan: "", why: false };
  }

  get canUndo(): boolean {
    return this.#all.length > 1;
  }

  /** The current subject is kept for Undo only if it has a board, which the next one or the list does not have. */
  add(next: Subject): void {
    const { board, number } = this.current;
    const withinInput = number > 0 && next.number > 0;
    if (board === undefined || board === next.board || withinInput) this.#all.pop();
    this.#all.push(next);
    keep("sessionStorage", key, this.#all.slice(-maxKept));
  }

  /** Drops the current subject, and returns the one before it. */
  undo(): Subject {
    if (this.canUndo) this.#all.pop();
    return this.current;
  }
}
