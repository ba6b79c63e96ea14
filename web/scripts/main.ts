// The page's event loop: inputs go to the table, and a frame is drawn only when one may have changed.

import packedTable from "../../target/web/table.wasm.gz";
import { copyLink, forgetAddress, showAddress, visit, writeAddress } from "./address";
import { paint } from "./canvas";
import { showControls, tell, words } from "./controls";
import { canvas, chooser, menu, menuButton, message, room, stopped } from "./elements";
import { download, listenForFiles } from "./files";
import { listenToKeys, showCaret } from "./keyboard";
import { listenToPointer } from "./pointer";
import type { Effect, Key } from "./protocol";
import { Workers } from "./workers";

const MILLISECONDS_A_SECOND = 1000;
/** The page has no `--help`. */
const MENTION_OF_HELP = / ?[(（][^(（]*--help[)）]/;

const table = new Workers(askForFrame);
const send = table.send.bind(table);
/** They wait for the frame that shows their cause. */
const effects: Effect[] = [];
let complaint: string | null = null;
let isDrawing = false;
let isStale = false;

async function start(): Promise<void> {
  const bytes = new Blob([packedTable]).stream().pipeThrough(new DecompressionStream("gzip"));
  table.load(await WebAssembly.compile(await new Response(bytes).arrayBuffer()));
  const asked = visit();
  complaint = await table.start(asked);
  if (complaint) {
    forgetAddress();
    await table.start({ ...asked, args: visit().args });
  }
  listenToKeys(press);
  listenToPointer(send);
  listenForFiles(send);
  new ResizeObserver(resize).observe(room);
  onresize = canvas.oncontextrestored = resize;
  matchMedia("(prefers-color-scheme: dark)").onchange = resize;
  menuButton.onclick = () => menu.showModal();
  message.onclose = writeAddress;
}

/** It also has every cell painted again. */
function resize(): void {
  const width = Math.floor(room.clientWidth * devicePixelRatio);
  const height = Math.floor(room.clientHeight * devicePixelRatio);
  send({ Resize: { width, height, pixel_ratio: devicePixelRatio } });
}

function press(key: Key): void {
  menu.close();
  send({ Event: { Key: key } });
}

function askForFrame(effect: Effect | null): void {
  if (effect) effects.push(effect);
  isStale = true;
  if (!isDrawing) void drawUntilStill();
}

async function drawUntilStill(): Promise<void> {
  isDrawing = true;
  let isMoving = false;
  let before = 0;
  while (isMoving || isStale) {
    const now = await new Promise(requestAnimationFrame);
    if (isMoving) send({ Tick: (now - before) / MILLISECONDS_A_SECOND });
    before = now;
    isStale = false;
    const due = effects.splice(0);
    const frame = await table.draw();
    isMoving = frame.is_moving;
    // A character that two languages share may have another form in each.
    if (frame.language !== document.documentElement.lang) resize();
    showControls(frame, press);
    paint(frame);
    showCaret(frame);
    showAddress(frame);
    due.forEach(carryOut);
    if (complaint) tell(complaint.replace(MENTION_OF_HELP, ""), words.badAddress);
    complaint = null;
  }
  isDrawing = false;
}

function carryOut(effect: Effect): void {
  if (effect.kind === "Tell") tell(effect.value);
  if (effect.kind === "CopyLink") void copyLink();
  if (effect.kind === "Download") download(...effect.value);
  if (effect.kind === "ChooseFile") chooser.click();
}

onerror = onunhandledrejection = () => stopped.showModal();
onhashchange = () => location.reload();
void start();
