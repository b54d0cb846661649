// What the engine takes and gives. Package internal/core/page declares the same types.

export type Move = "N" | "NE" | "E" | "SE" | "S" | "SW" | "W" | "NW";
export type Command = Move | "undo" | "redo" | "restart" | "hint" | "stay";
export type Kind = "ship" | "enemy" | "rock" | "wreck";
export type Brush = "ship" | "enemy" | "rock" | "sea";

/** A board as a link has it. Only the engine reads one. */
export type Code = string;
export type Bytes = Uint8Array<ArrayBuffer>;

export interface Cell {
  row: number;
  col: number;
}

export interface Step {
  from: Cell;
  to: Cell;
  sinks: boolean;
  wrecks: boolean;
}

export interface Turn {
  move: Move;
  ship: Step;
  enemies: Step[];
}

export interface Scene {
  pieces: { kind: Kind; at: Cell }[];
  words: string;
  turn: Turn | null;
  marks?: Cell[];
}

export interface Level {
  board: Code;
  par: number;
  lesson: string;
}

export interface Option {
  turn: Turn;
  words: string;
}

export interface Position {
  /** A link may spell it in other ways. */
  board: Code;
  moves: string;
  undone: number;
  played: number;
  par: number;
  status: "in play" | "won" | "caught" | "trapped";
  scene: Scene;
  options: Option[];
  events?: string[];
  result?: string[];
  reply: string;
  hint: Move | null;
}

export interface Panel {
  title: string;
  caption: string;
  scene: Scene | null;
}

export interface Explanation {
  headline: string;
  items?: { label: string; text: string }[];
  panels: Panel[];
  input: string;
  answer: string;
  win: boolean;
  badPlan: string;
  /** How the user's plan ends, if there is one. */
  outcome: string;
  /** There is a solution, and it is kept back. */
  secret: boolean;
  /** The panel to open on. */
  turn: number;
}

export interface Finding {
  title: string;
  claim: string;
  panels: Panel[];
  next: string;
  evidence: string;
  board: Code;
  /** The text of more.in, if the card asks for it to be run. */
  more?: string;
  /** The board as an input, if the program misjudges it. */
  failure?: string;
}

export interface Report {
  /** With "none", the notes say why there is no verdict, and the headline may say what printed states show. */
  verdict: "AC" | "WA" | "PE" | "none";
  partial: boolean;
  headline: string;
  findings?: Finding[];
  notes?: string[];
}

type Nothing = Record<string, never>;

/** Each method's request and reply. */
export interface Methods {
  ladder: [Nothing, Level[]];
  puzzles: [Nothing, Level[]];
  deal: [{ day: { year: number; month: number; day: number } } | { seed: number; par: number }, Code];
  play: [{ board: Code; moves: string; undone: number; command?: Command }, Position];
  paint: [{ board: Code; at: Cell; kind: Brush }, Code];
  explain: [{ board: Code; plan: string; why: boolean }, Explanation];
  picture: [{ board: Code; plan: string }, string];
  /** The reply has a digit for each board: its par, or 0 for a loss. */
  open: [Nothing, string];
  pick: [{ index: number }, Code];
  probes: [Nothing, string];
  answers: [Nothing, { input: string; output: string }];
  diagnose: [{ name: string; pasted: boolean }, Report];
}

export interface Files {
  input?: Bytes;
  output?: Bytes;
}

/** A worker gets its engine first, and then requests, which it answers in order. */
export type ToWorker = { packed: string } | ({ method: keyof Methods; request: string } & Files);
export type FromWorker = { reply: string } | Failure;

export interface Failure {
  error: string;
  line?: number;
}
