// What the page and the table say to each other. The table's side, in ../src, explains each part.

import type words from "../words.json";

export type Visit = { args: string[]; languages: string[] };

/** Keys and the mouse are as the crate terminput has them. */
export type Key = { code: string | { Char: string }; modifiers: string; kind: "Press"; state: "" };
export type Pointing = { Down: "Left" } | { Scroll: "Up" | "Down" };
type Mouse = { kind: Pointing; column: number; row: number; modifiers: "" };

export type Input =
  | { Event: { Key: Key } | { Mouse: Mouse } | { Paste: string } }
  | { Resize: { width: number; height: number; pixel_ratio: number } }
  | { Tick: number }
  | { Open: string }
  | ("TakeJob" | "RunJob" | "FinishJob");

export type Effect =
  | { kind: "Tell"; value: string }
  | { kind: "Download"; value: [name: string, bytes: number[]] }
  | { kind: "CopyLink" | "ChooseFile" };

export interface Frame {
  grid: { cell: number; columns: number; rows: number };
  cells: [column: number, row: number, width: number, cell: Cell][];
  caret: { x: number; y: number } | null;
  language: keyof typeof words;
  keys: { word: string | null; help: string | null; buttons: Button[] }[];
  place: string | null;
  address: [name: string, value: string | null][];
  is_moving: boolean;
  has_job: boolean;
}

/** As the crate ratatui has it. */
export type Cell = { symbol: string | null; fg: string; bg: string; modifier: string };
export type Button = { key: Key; label: string; has_effect: boolean; is_in_footer: boolean };

/** A call of one of the table's functions. One that goes to both copies gives them the same time and chance. */
export interface Call {
  name: "start" | "handle" | "draw";
  argument?: Visit | Input;
  /** For the name that an `Open` gives. */
  file?: NamedBytes;
  now: number;
  random: Uint8Array;
}

export type NamedBytes = { name: string; bytes: ArrayBuffer };
