// Clicks, taps and the wheel.

import { cellSize } from "./canvas";
import { canvas, menu, message, typing } from "./elements";
import type { Input, Pointing } from "./protocol";

/** One notch of a mouse's wheel, in pixels. A touchpad sends many smaller moves. */
const WHEEL_STEP = 100;

export function listenToPointer(send: (input: Input) => void): void {
  const point = (kind: Pointing, { offsetX, offsetY }: MouseEvent): void => {
    const column = Math.max(0, Math.floor(offsetX / cellSize().width));
    const row = Math.max(0, Math.floor(offsetY / cellSize().height));
    send({ Event: { Mouse: { kind, column, row, modifiers: "" } } });
  };
  canvas.onclick = (event) => {
    // Some phones bring up their keyboard only in the very moment of a tap.
    typing.focus();
    point({ Down: "Left" }, event);
  };
  let scrolled = 0;
  canvas.onwheel = (event) => {
    scrolled += event.ctrlKey ? 0 : event.deltaY;
    if (Math.abs(scrolled) < WHEEL_STEP) return;
    point({ Scroll: scrolled < 0 ? "Up" : "Down" }, event);
    scrolled = 0;
  };
  // A click leaves the keys with the table, or with its text box.
  document.onmousedown = (event) => {
    if (!menu.open && !message.open) event.preventDefault();
  };
}
