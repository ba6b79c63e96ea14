// The page's event loop: inputs go to the table, and a frame is drawn only when one may have changed.

import { copyLink, readAddress, showAddress } from "./address";
import { Canvas } from "./canvas";
import { showControls, tell } from "./controls";
import * as elements from "./elements";
import { download, listenForFiles } from "./files";
import { listenToKeys } from "./keyboard";
import type { Effect, Input, Key, MouseInput, Screen } from "./protocol";
import { Twins } from "./twins";
import packedTable from "../../target/web/table.wasm.gz";
import workerScript from "../../target/web/worker.txt";

const MILLISECONDS_A_SECOND = 1000;
/** One notch of a mouse's wheel, in pixels. A touchpad sends many smaller moves. */
const WHEEL_STEP = 100;

const { room, typing, menu, menuButton, message, chooser, stopped } = elements;
const canvas = new Canvas(elements.canvas);
let table: Twins;
let isFrameAsked = false;
let isStale = false;
let isWorking = false;

async function start(): Promise<void> {
  const bytes = new Blob([packedTable]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(bytes).arrayBuffer());
  table = new Twins(workerScript, module);
  const started = table.start({
    address: readAddress(),
    languages: navigator.languages,
    wantsLessMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
  });
  resize();
  listen();
  carryOut(await started);
}

function listen(): void {
  listenToKeys(press);
  listenForFiles(send);
  listenToPointer();
  onresize = resize;
  onhashchange = () => location.reload();
  matchMedia("(prefers-color-scheme: dark)").onchange = resize;
  menuButton.onclick = () => menu.showModal();
  message.onclose = askForFrame;
}

function listenToPointer(): void {
  const point = (kind: MouseInput, event: MouseEvent): void =>
    send({ event: { Mouse: { kind, ...canvas.cellUnder(event), modifiers: "" } } });
  let scrolled = 0;
  canvas.element.onclick = (event) => {
    // Some phones bring up their keyboard only in the very moment of a tap.
    if (!typing.hidden) typing.focus();
    point({ Down: "Left" }, event);
  };
  canvas.element.onwheel = (event) => {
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

function resize(): void {
  const { width, height } = room.getBoundingClientRect();
  const pixelRatio = devicePixelRatio;
  const inPixels = (length: number): number => Math.floor(length * pixelRatio);
  canvas.forget();
  send({ resize: { width: inPixels(width), height: inPixels(height), pixelRatio } });
}

function press(key: Key): void {
  menu.close();
  send({ event: { Key: key } });
}

function send(input: Input, file?: ArrayBuffer): void {
  void table.handle(input, file).then(carryOut);
  askForFrame();
}

function carryOut(effect: Effect | null): void {
  if (effect?.kind === "tell") tell(...effect.lines);
  if (effect?.kind === "copy") void copyLink(effect.address);
  if (effect?.kind === "download") download(effect.name, effect.bytes);
  if (effect?.kind === "chooseFile") chooser.click();
}

function askForFrame(): void {
  isStale = true;
  if (!isFrameAsked) void drawUntilStill();
}

async function drawUntilStill(): Promise<void> {
  isFrameAsked = true;
  let isMoving = false;
  let before = 0;
  while (isMoving || isStale) {
    const now = await new Promise(requestAnimationFrame);
    if (isMoving) void table.handle({ tick: (now - before) / MILLISECONDS_A_SECOND });
    before = now;
    isStale = false;
    const frame = await table.draw();
    isMoving = frame.isMoving;
    canvas.paint(frame.screen);
    showControls(frame.controls, press);
    showCaret(frame.screen);
    showAddress(frame.address);
    if (!isMoving) canvas.describe(frame.screen);
    if (frame.hasJob && !isWorking) void work();
  }
  isFrameAsked = false;
}

async function work(): Promise<void> {
  isWorking = true;
  carryOut(await table.doJob());
  isWorking = false;
  askForFrame();
}

/** The caret is a real text box, which brings up a keyboard and places an input method's window. */
function showCaret({ caret }: Screen): void {
  typing.hidden = !caret;
  if (!caret) return;
  const [column, row] = caret;
  const { width, height } = canvas.cellSize();
  typing.style.left = `${canvas.element.offsetLeft + column * width}px`;
  typing.style.top = `${canvas.element.offsetTop + row * height}px`;
  typing.style.height = `${height}px`;
  typing.focus();
}

onerror = onunhandledrejection = () => (stopped.hidden = false);
void start();
