// The page's buttons, menu and messages. Whatever a user gave is only ever set as text.

import allWords from "../words.json";
import { bar, menu, menuKeys, message, messageText, place } from "./elements";
import type { Button, Frame, Key } from "./protocol";

/** These keys share a word, and their letters do not say which way they go. */
const DIRECTIONS: Record<string, string> = { P: "‹ ", N: "› " };

export let words = allWords.en;
/** The keys that are shown, as JSON. Buttons that were made anew for each frame could not be pressed. */
let shown = "";

export function tell(...lines: string[]): void {
  messageText.textContent = lines.join("\n\n");
  menu.close();
  message.showModal();
}

export function showControls(frame: Frame, press: (key: Key) => void): void {
  place.textContent = frame.place;
  if (JSON.stringify(frame.keys) === shown) return;
  shown = JSON.stringify(frame.keys);
  showWords(frame.language);
  showKeys(frame.keys, press);
}

function showWords(language: Frame["language"]): void {
  words = allWords[language];
  document.documentElement.lang = language;
  for (const [name, text] of Object.entries(words)) {
    document.querySelectorAll(`[data-word=${name}]`).forEach((part) => part.replaceChildren(text));
  }
  for (const link of document.links) link.hash = link.hash.replace(/lang=.*/, `lang=${language}`);
}

function showKeys(keys: Frame["keys"], press: (key: Key) => void): void {
  const buttonFor = ({ key, label, has_effect }: Button, ...text: string[]): HTMLElement => {
    const button = make("button", make("kbd", label), " ", ...text);
    button.ariaDisabled = String(!has_effect);
    button.onclick = () => press(key);
    return button;
  };
  const focus = [...bar.children].findIndex((button) => button === document.activeElement);
  bar.replaceChildren();
  menuKeys.replaceChildren();
  for (const { word, help, buttons } of keys.filter(({ buttons }) => buttons.length > 0)) {
    const usual = buttons.filter((button) => button.is_in_footer);
    // Beside the menu, Tab's usual "more" would promise more buttons.
    const text = usual[0]?.key.code === "Tab" ? words.screen : word;
    const textOf = ({ label }: Button): string => `${DIRECTIONS[label] ?? ""}${text ?? ""}`;
    bar.append(...usual.map((button) => buttonFor(button, textOf(button))));
    if (help) menuKeys.append(make("li", help, ...buttons.map((button) => buttonFor(button))));
  }
  bar.querySelectorAll("button")[focus]?.focus();
}

function make(tag: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}
