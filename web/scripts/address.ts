// The part of the address after `#`.

import { tell, word } from "./controls";
import { message } from "./elements";
import type { Address } from "./protocol";

/** Browsers refuse a page that rewrites its address many times a second. */
const QUIET_MILLISECONDS = 300;

let newest = "";
let timer: ReturnType<typeof setTimeout> | undefined;

export function readAddress(): Address {
  return [...new URLSearchParams(location.hash.slice(1))];
}

/** A bad address stays while its message is open, so that it can be mended. */
export function showAddress(address: Address): void {
  const link = linkTo(address);
  if (link === newest || message.open) return;
  newest = link;
  clearTimeout(timer);
  timer = setTimeout(() => history.replaceState(null, "", link), QUIET_MILLISECONDS);
}

export async function copyLink(address: Address): Promise<void> {
  try {
    await navigator.clipboard.writeText(linkTo(address));
  } catch {
    tell(word("notCopied"), linkTo(address));
  }
}

function linkTo(address: Address): string {
  return new URL(`#${new URLSearchParams(address).toString()}`, location.href).href;
}
