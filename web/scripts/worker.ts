// One copy of the table. Its first message is the compiled module, and all the others are calls.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import type { Call } from "./protocol";

const NANOSECONDS_A_MILLISECOND = 1_000_000n;
const STANDARD_INPUT = 0;
const SUCCESS = 0;

type Exports = Record<Call["name"], () => void> & { memory: WebAssembly.Memory };

const input = (text: string): OpenFile => new OpenFile(new File(new TextEncoder().encode(text)));
const folder = new PreopenDirectory(".", new Map());
const output = ConsoleStdout.lineBuffered((answer) => postMessage(answer));
const errors = ConsoleStdout.lineBuffered(console.warn);
const wasi = new WASI([], [], [input(""), output, errors, folder], { debug: false });
let call: Call;
let newestFiles = new Map<string, File>();

onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  const system = { ...wasi.wasiImport, random_get: giveRandom, clock_time_get: giveTime };
  const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system });
  const table = instance.exports as unknown as Exports;
  wasi.initialize({ exports: table });
  onmessage = ({ data }: MessageEvent<Call>) => {
    call = data;
    // The two copies run a job at different times, so the folder changes only between jobs.
    if (call.file) newestFiles = new Map([[call.file.name, new File(call.file.bytes)]]);
    if (call.argument === "TakeJob") folder.dir.contents = newestFiles;
    wasi.fds[STANDARD_INPUT] = input(JSON.stringify(call.argument));
    table[call.name]();
  };
};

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
