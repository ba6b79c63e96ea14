// Keys from a keyboard, and text from one on the screen or from an input method.

import { cellSize } from "./canvas";
import { canvas, menu, message, typing } from "./elements";
import type { Frame, Key } from "./protocol";

/** The browser's names of the table's keys that are no characters. */
const NAMED_KEY = /^(Arrow\w+|Page\w+|Home|End|Enter|Escape|Tab|Backspace|Delete)$/;
/** With Ctrl, these edit a text box. All other shortcuts are the browser's. */
const EDITING_KEY = /^[abdefku]$/;
const CHARACTER = /^.$/u;
const BUTTON_KEYS = [" ", "Enter", "Tab"];
/** Only this marks the first and the last key of a composition in every browser. */
const INPUT_METHOD_CODE = 229;

export function listenToKeys(press: (key: Key) => void): void {
  // An input method rewrites what it has typed, so the table gets the difference each time.
  let typed: string[] = [];
  const forgetTyped = (): void => {
    typed = [];
    typing.value = "";
  };
  typing.onblur = forgetTyped;
  typing.oninput = () => {
    const text = Array.from(typing.value);
    while (typed.some((character, place) => character !== text[place])) {
      typed.pop();
      press(keyOf("Backspace"));
    }
    for (const character of text.slice(typed.length)) press(keyOf({ Char: character }));
    typed = text;
  };
  document.onkeydown = (event) => {
    const key = isForThePage(event) ? undefined : tablesKey(event);
    if (!key) return;
    event.preventDefault();
    forgetTyped();
    press(key);
  };
}

/** The caret is a real text box, which brings up a keyboard and places an input method's window. */
export function showCaret({ caret }: Frame): void {
  typing.hidden = !caret;
  if (!caret) return;
  const { width, height } = cellSize();
  typing.style.left = `${canvas.offsetLeft + caret.x * width}px`;
  typing.style.top = `${canvas.offsetTop + caret.y * height}px`;
  typing.style.height = `${height}px`;
  typing.focus();
}

/** Shift-Tab leads to the buttons, so that the table does not trap the keyboard. */
function isForThePage(event: KeyboardEvent): boolean {
  const isOnButton = event.target instanceof HTMLButtonElement && BUTTON_KEYS.includes(event.key);
  const leavesTable = event.key === "Tab" && event.shiftKey;
  const isForInputMethod = event.isComposing || event.keyCode === INPUT_METHOD_CODE;
  return menu.open || message.open || isOnButton || leavesTable || isForInputMethod;
}

function tablesKey({ key, ctrlKey, altKey, metaKey, target }: KeyboardEvent): Key | undefined {
  if (metaKey) return undefined;
  // AltGr, which many keyboards need for [ and ], arrives on Windows as Ctrl with Alt.
  if (ctrlKey && !altKey) {
    return target === typing && EDITING_KEY.test(key) ? keyOf({ Char: key }, "CTRL") : undefined;
  }
  if (CHARACTER.test(key)) return keyOf({ Char: key });
  if (altKey || !NAMED_KEY.test(key)) return undefined;
  return keyOf(key.replace("Arrow", "").replace("Escape", "Esc"));
}

function keyOf(code: Key["code"], modifiers = ""): Key {
  return { code, modifiers, kind: "Press", state: "" };
}
