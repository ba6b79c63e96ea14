// One copy of the table. Its first message is the compiled module, and all the others are calls.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import type { Call } from "./protocol";

const NANOSECONDS_A_MILLISECOND = 1_000_000n;
const STANDARD_INPUT = 0;
const SUCCESS = 0;

type Exports = Record<Call["name"], () => void> & { memory: WebAssembly.Memory };

const folder = new PreopenDirectory(".", new Map());
const output = ConsoleStdout.lineBuffered((answer) => postMessage(answer));
const errors = ConsoleStdout.lineBuffered(console.warn);
const wasi = new WASI([], [], [new OpenFile(new File([])), output, errors, folder], {
  debug: false,
});
let call: Call;
let newestFiles = new Map<string, File>();

onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  const system = { ...wasi.wasiImport, random_get: giveRandom, clock_time_get: giveTime };
  const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system });
  const table = instance.exports as unknown as Exports;
  wasi.initialize({ exports: table });
  onmessage = ({ data }: MessageEvent<Call>) => {
    call = data;
    keepFile();
    const json = new TextEncoder().encode(JSON.stringify(call.argument));
    wasi.fds[STANDARD_INPUT] = new OpenFile(new File(json));
    table[call.name]();
  };
};

/** The two copies run a job at different times, so the folder changes only between jobs. */
function keepFile(): void {
  if (call.file && typeof call.argument === "object" && "open" in call.argument) {
    newestFiles = new Map([[call.argument.open, new File(call.file)]]);
  } else if (call.argument === "takeJob") {
    folder.dir.contents = newestFiles;
  }
}

function giveRandom(start: number, length: number): number {
  const bytes = new Uint8Array(call.random.buffer, 0, length);
  new Uint8Array(wasi.inst.exports.memory.buffer).set(bytes, start);
  return SUCCESS;
}

function giveTime(_clock: number, _precision: bigint, place: number): number {
  const time = BigInt(call.now) * NANOSECONDS_A_MILLISECOND;
  new DataView(wasi.inst.exports.memory.buffer).setBigUint64(place, time, true);
  return SUCCESS;
}
