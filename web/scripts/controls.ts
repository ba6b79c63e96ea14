// The page's buttons, menu and messages. Whatever a user gave is only ever set as text.

import { bar, menu, menuKeys, message, messageText, place } from "./elements";
import type { Controls, Entry, Key } from "./protocol";

let shown: Controls | undefined;

export function word(name: string): string {
  return shown?.words[name] ?? "";
}

export function tell(...lines: string[]): void {
  messageText.textContent = lines.join("\n\n");
  menu.close();
  message.showModal();
}

export function showControls(controls: Controls, press: (key: Key) => void): void {
  if (JSON.stringify(controls) === JSON.stringify(shown)) return;
  shown = controls;
  document.documentElement.lang = controls.language;
  for (const element of document.querySelectorAll<HTMLElement>("[data-word]")) {
    element.textContent = word(element.dataset.word ?? "");
  }
  place.textContent = controls.place;

  const buttonsOf = ({ text, buttons }: Entry): HTMLElement[] =>
    buttons.map(({ key, label, hasEffect }) => {
      const button = make("button", make("kbd", label), " ", make("span", text));
      button.ariaDisabled = String(!hasEffect);
      button.classList.toggle("one-of-several", buttons.length > 1);
      button.onclick = () => press(key);
      return button;
    });
  bar.replaceChildren(...controls.bar.flatMap(buttonsOf));
  const lineOf = (entry: Entry): HTMLElement => make("li", entry.text, ...buttonsOf(entry));
  menuKeys.replaceChildren(...controls.menu.map(lineOf));
}

function make(tag: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}
