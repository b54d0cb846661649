import { keep, recall } from "./storage";
import { plain, type Subject } from "./subject";

const key = "subjects";
const maxKept = 500;

/** The subjects that Explain has shown in this tab. A painting has no other copy, so they outlast a reload. */
export class UndoHistory {
  readonly #subjects = (recall("sessionStorage", key) ?? []) as Subject[];

  get current(): Subject {
    return this.#subjects.at(-1) ?? plain("");
  }

  get canUndo(): boolean {
    return this.#subjects.length > 1;
  }

  /** The number of the last board that came from the input, or 0. */
  get lastRow(): number {
    return this.#subjects.findLast(({ number }) => number > 0)?.number ?? 0;
  }

  /** Makes a subject the current one. */
  record(next: Subject): void {
    while (this.#subjects.length > 0 && !isWorthUndoing(this.current, next)) this.#subjects.pop();
    this.#subjects.push(next);
    keep("sessionStorage", key, this.#subjects.slice(-maxKept));
  }

  /** Follows a new input, in which the boards that have been shown can no longer be found. */
  forgetNumbers(): void {
    for (const subject of this.#subjects) subject.number = 0;
  }

  /** Drops the current subject, and returns the one before it. */
  undo(): Subject {
    if (this.canUndo) this.#subjects.pop();
    return this.current;
  }
}

/** A change is worth undoing if it takes a board away, unless it only picks another row and loses no plan. */
function isWorthUndoing(from: Subject, to: Subject): boolean {
  const anotherRow = from.number > 0 && to.number > 0 && to.board !== undefined;
  const losesPlan = from.plan !== "" && from.plan !== to.plan;
  return from.board !== undefined && from.board !== to.board && (!anotherRow || losesPlan);
}
