// The parts of page.html.

function find<Found extends HTMLElement>(selector: string, kind: new () => Found): Found {
  const found = document.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${selector}`);
}

export const room = find("main", HTMLElement);
export const canvas = find("canvas", HTMLCanvasElement);
export const typing = find("#typing", HTMLInputElement);
export const bar = find("#bar", HTMLElement);
export const place = find("#place", HTMLElement);
export const menuButton = find("#menu-button", HTMLButtonElement);
export const menu = find("#menu", HTMLDialogElement);
export const menuKeys = find("#menu-keys", HTMLElement);
export const openButton = find("#open-button", HTMLButtonElement);
export const pasteBox = find("textarea", HTMLTextAreaElement);
export const readButton = find("#read-button", HTMLButtonElement);
export const chooser = find("#chooser", HTMLInputElement);
export const message = find("#message", HTMLDialogElement);
export const messageText = find("#message p", HTMLElement);
export const stopped = find("#stopped", HTMLDialogElement);
