// Paints the table's cells. Each glyph is set in its own cell, so no font can shear a row.

import shapes from "../shapes.json";
import { canvas } from "./elements";
import type { Cell, Frame } from "./protocol";

/** A cell, in the units of the shapes and the font. */
const WIDTH = 8;
const HEIGHT = 16;
const BASELINE = 12.5;
const FONTS = 'Menlo, Consolas, "DejaVu Sans Mono", monospace';
const NARROW_SIZE = 13;
const WIDE_SIZE = 14;
const DIM_OPACITY = 0.55;
/** It asks for a symbol such as ▶ as text, where a phone would show an emoji. */
const AS_TEXT = "\ufe0e";
const LINES_AND_BLOCKS = /[─-▟]/g;

/** Fonts leave seams between blocks and lines, and some have no suits but emoji. */
const SHAPES = new Map(Object.entries(shapes).map(([symbol, path]) => [symbol, new Path2D(path)]));

const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
let grid: Frame["grid"] = { cell: 0, columns: 0, rows: 0 };
let symbols: string[][] = [];

export function paint(frame: Frame): void {
  if (JSON.stringify(frame.grid) !== JSON.stringify(grid)) {
    grid = frame.grid;
    symbols = Array.from({ length: grid.rows }, () => []);
    canvas.width = grid.columns * grid.cell;
    canvas.height = (grid.rows * grid.cell * HEIGHT) / WIDTH;
  }
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  const scale = grid.cell / WIDTH;
  for (const [column, row, width, cell] of frame.cells) {
    pen.setTransform(scale, 0, 0, scale, column * WIDTH * scale, row * HEIGHT * scale);
    paintCell(cell, width * WIDTH);
    const covered = Array<string>(width - 1).fill("");
    symbols[row]?.splice(column, width, cell.symbol ?? " ", ...covered);
  }
  if (frame.is_moving) return;
  // A screen reader finds the words here.
  const text = symbols.map((row) => row.join("")).join("\n");
  canvas.textContent = text.replace(LINES_AND_BLOCKS, " ");
}

/** In CSS pixels. */
export function cellSize(): { width: number; height: number } {
  const width = grid.cell / devicePixelRatio;
  return { width, height: (width * HEIGHT) / WIDTH };
}

function paintCell({ symbol, fg, bg, modifier }: Cell, width: number): void {
  // The browser's own two colours stand for the terminal's.
  const ink = fg.replace("Reset", "CanvasText");
  const paper = bg.replace("Reset", "Canvas");
  const isReversed = modifier.includes("REVERSED");
  pen.globalAlpha = 1;
  pen.fillStyle = isReversed ? ink : paper;
  pen.fillRect(0, 0, width, HEIGHT);
  pen.globalAlpha = modifier.includes("DIM") ? DIM_OPACITY : 1;
  pen.fillStyle = isReversed ? paper : ink;
  if (modifier.includes("UNDERLINED")) pen.fillRect(0, HEIGHT - 1, width, 1);
  if (!symbol?.trim()) return;
  const shape = SHAPES.get(symbol);
  if (shape) return pen.fill(shape);

  // What spilled into the next cell would stay behind when this one changes.
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, width, HEIGHT);
  pen.clip();
  const weight = modifier.includes("BOLD") ? "bold" : "normal";
  pen.font = `${weight} ${width === WIDTH ? NARROW_SIZE : WIDE_SIZE}px ${FONTS}`;
  pen.textAlign = "center";
  pen.fillText(width === WIDTH ? symbol + AS_TEXT : symbol, width / 2, BASELINE, width);
  pen.restore();
}
