import type { BoardList } from "./board-list";
import type { Code } from "./protocol";
import { type Place, wholeNumber } from "./route";

/** What Explain is about. All that it shows is derived from this. */
export interface Subject {
  /** Without one, the subject is whichever board of the input has the number. It stays so while that cannot be read. */
  board?: Code;
  /** The board's number in the open input, from 1, or 0 if it is not from there. */
  number: number;
  plan: string;
  /** Whether to say why the plan lost, and keep the solution back. */
  why: boolean;
}

/** The first board of the problem's sample. */
const firstBoard: Code = "c7-b2d3-d2c4";

/** A link leaves out what is empty, so it spells an empty board in this way. */
const emptyBoard = "-";

/** Returns the subject that is a board and nothing more. */
export function plain(board?: Code): Subject {
  return { board, number: 0, plan: "", why: false };
}

export function subjectAt(place: URLSearchParams): Subject {
  const board = place.get("board") ?? undefined;
  return {
    board: board === emptyBoard ? "" : board,
    number: wholeNumber(place, "number"),
    plan: place.get("plan") ?? "",
    why: wholeNumber(place, "why") > 0,
  };
}

export function placeOf({ board, plan, number, why }: Subject): Place {
  return { board: board === "" ? emptyBoard : (board ?? ""), plan, number, why: Number(why) };
}

/** Takes a missing board from the input. A board that is given keeps its number only if the input agrees. */
export async function checkedAgainst(list: BoardList, wanted: Subject): Promise<Subject> {
  await list.read();
  const listed = await list.boardAt(wanted.number);
  if (wanted.board !== undefined) return wanted.board === listed ? wanted : { ...wanted, number: 0 };
  if (listed !== undefined) return { ...wanted, board: listed };
  if (list.inbox.faulty) return { ...wanted, number: wanted.number || 1 };
  if (list.length > 0) return { ...plain(await list.boardAt(1)), number: 1 };
  return wanted.number > 0 ? plain(firstBoard) : { ...wanted, board: firstBoard };
}
