// Paints the table's cells. Each glyph is set in its own cell, so no font can shear a row.

import shapes from "../shapes.json";
import type { Run, Screen } from "./protocol";

/** A cell, in the units of the shapes and the font. */
const WIDTH = 8;
const HEIGHT = 16;
const BASELINE = 12.5;
const FONT = '13px Menlo, Consolas, "DejaVu Sans Mono", monospace';
const DIM_OPACITY = 0.55;
/** It asks for a symbol such as ▶ as text, where a phone would show an emoji. */
const AS_TEXT = "\ufe0e";

/** Fonts leave seams between blocks and lines, and some have no suits but emoji. */
const SHAPES = new Map(Object.entries(shapes).map(([symbol, path]) => [symbol, new Path2D(path)]));

export class Canvas {
  private readonly pen: CanvasRenderingContext2D;
  private grid: Screen["grid"] = { cell: 0, columns: 0, rows: 0 };
  /** The runs that are on it, as JSON. */
  private painted = new Set<string>();

  constructor(readonly element: HTMLCanvasElement) {
    const pen = element.getContext("2d");
    if (!pen) throw new Error("the browser has no canvas");
    this.pen = pen;
  }

  paint({ grid, runs }: Screen): void {
    if (JSON.stringify(grid) !== JSON.stringify(this.grid)) this.resize(grid);
    const before = this.painted;
    this.painted = new Set();
    for (const run of runs) {
      const json = JSON.stringify(run);
      this.painted.add(json);
      if (!before.has(json)) this.paintRun(run);
    }
  }

  /** Puts the screen's words where a screen reader finds them. */
  describe({ runs }: Screen): void {
    const texts = runs.map((run) => (run.column === 0 ? "\n" : "") + run.symbols.join(""));
    this.element.textContent = texts.join("");
  }

  /** The next frame paints every cell. */
  forget(): void {
    this.painted.clear();
  }

  cellUnder({ offsetX, offsetY }: MouseEvent): { column: number; row: number } {
    const { width, height } = this.cellSize();
    const whole = (cells: number): number => Math.max(0, Math.floor(cells));
    return { column: whole(offsetX / width), row: whole(offsetY / height) };
  }

  /** In CSS pixels. */
  cellSize(): { width: number; height: number } {
    const width = this.grid.cell / devicePixelRatio;
    return { width, height: (width * HEIGHT) / WIDTH };
  }

  private resize(grid: Screen["grid"]): void {
    this.grid = grid;
    const scale = grid.cell / WIDTH;
    this.element.width = grid.columns * WIDTH * scale;
    this.element.height = grid.rows * HEIGHT * scale;
    this.element.style.width = `${grid.columns * this.cellSize().width}px`;
    this.pen.scale(scale, scale);
    this.pen.textAlign = "center";
    this.forget();
  }

  private paintRun(run: Run): void {
    const pen = this.pen;
    const width = run.symbols.length * WIDTH;
    pen.save();
    pen.translate(run.column * WIDTH, run.row * HEIGHT);
    // What spilled over would stay behind when the run changes.
    pen.beginPath();
    pen.rect(0, 0, width, HEIGHT);
    pen.clip();
    pen.fillStyle = run.paper;
    pen.fill();
    pen.fillStyle = run.ink;
    pen.globalAlpha = run.isDim ? DIM_OPACITY : 1;
    if (run.isUnderlined) pen.fillRect(0, HEIGHT - 1, width, 1);
    for (const [place, symbol] of run.symbols.entries()) {
      const shape = SHAPES.get(symbol);
      if (shape) {
        pen.fill(shape);
      } else if (symbol.trim()) {
        const room = run.symbols[place + 1] === "" ? 2 * WIDTH : WIDTH;
        pen.font = run.isBold ? `bold ${FONT}` : FONT;
        pen.fillText(room === WIDTH ? symbol + AS_TEXT : symbol, room / 2, BASELINE, room);
      }
      pen.translate(WIDTH, 0);
    }
    pen.restore();
  }
}
