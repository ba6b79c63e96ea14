// What the page and the table say to each other. The table's side, in ../src, explains each part.

export type Address = [name: string, value: string][];

export interface Visit {
  address: Address;
  languages: readonly string[];
  wantsLessMotion: boolean;
}

/** This and `MouseInput` are as the crate terminput has them. */
export interface Key {
  code: string | { Char: string };
  modifiers: "" | "CTRL" | "SHIFT";
  kind: "Press";
  state: "";
}

export type MouseInput = { Down: "Left" } | { Scroll: "Up" | "Down" };

export type Input =
  | { event: { Key: Key } }
  | { event: { Mouse: { kind: MouseInput; column: number; row: number; modifiers: "" } } }
  | { event: { Paste: string } }
  | { resize: { width: number; height: number; pixelRatio: number } }
  | { tick: number }
  | { open: string }
  | "takeJob"
  | "runJob"
  | "finishJob";

export type Effect =
  | { kind: "tell"; lines: string[] }
  | { kind: "copy"; address: Address }
  | { kind: "download"; name: string; bytes: number[] }
  | { kind: "chooseFile" };

export interface Frame {
  screen: Screen;
  controls: Controls;
  address: Address;
  isMoving: boolean;
  hasJob: boolean;
}

export interface Screen {
  grid: { cell: number; columns: number; rows: number };
  runs: Run[];
  caret: [column: number, row: number] | null;
}

export interface Run {
  column: number;
  row: number;
  ink: string;
  paper: string;
  isBold: boolean;
  isDim: boolean;
  isUnderlined: boolean;
  symbols: string[];
}

export interface Controls {
  language: string;
  words: Record<string, string>;
  bar: Entry[];
  menu: Entry[];
  place: string | null;
}

export interface Entry {
  text: string;
  buttons: { key: Key; label: string; hasEffect: boolean }[];
}

/** A call of one of the table's functions. The page gives both copies the same time and chance. */
export interface Call {
  name: "start" | "handle" | "draw";
  argument?: Visit | Input;
  /** The bytes of the file that an `open` names. */
  file?: ArrayBuffer;
  now: number;
  random: Uint8Array;
}
