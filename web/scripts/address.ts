// The part of the address after `#`, which holds the command line's options.

import { tell, words } from "./controls";
import { message } from "./elements";
import type { Frame, Visit } from "./protocol";

const FLAGS = ["ascii", "direct", "no-motion"];
/** These say how the table behaves, whichever deal it shows, so they stay as they were given. */
const KEPT_OPTIONS = ["ascii", "no-motion", "step"];
/** Browsers refuse a page that rewrites its address many times a second. */
const QUIET_MILLISECONDS = 300;

/** `?` is an easy slip for `#`. Any other query is a host's or a messenger's own. */
const query = /[?&](game|seed|deck|lecture)=/.test(location.search) ? location.search : "";
let given = new URLSearchParams(location.hash.slice(1) || query);
let link = "";
let timer: ReturnType<typeof setTimeout> | undefined;

export function visit(): Visit {
  const options = [...given].filter(([name]) => name !== "lecture");
  const isFlag = (name: string, value: string): boolean => FLAGS.includes(name) && !value;
  const args = options.map(([name, value]) => `--${name}${isFlag(name, value) ? "" : `=${value}`}`);
  const wantsLessMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (wantsLessMotion && !given.has("no-motion")) args.push("--no-motion");
  if (given.has("lecture")) args.unshift("lecture", given.get("lecture") || "1");
  return { args, languages: [...given.getAll("lang"), ...navigator.languages] };
}

export function forgetAddress(): void {
  given = new URLSearchParams();
}

export function showAddress({ address }: Frame): void {
  const options = address.map(([name, value]) => [name, value ?? ""]);
  options.push(...[...given].filter(([name]) => KEPT_OPTIONS.includes(name)));
  const newLink = new URL(`#${new URLSearchParams(options).toString()}`, location.href).href;
  if (newLink === link) return;
  link = newLink;
  clearTimeout(timer);
  timer = setTimeout(writeAddress, QUIET_MILLISECONDS);
}

/** A bad address stays while its message is open, so that it can be mended. */
export function writeAddress(): void {
  if (!message.open) history.replaceState(null, "", link);
}

export async function copyLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    tell(words.notCopied, link);
  }
}
