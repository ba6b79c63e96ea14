// Two copies of the table, so that one can draw while the other works.
//
// Workers share no memory on a disk or a plain host, and a job's result is too rich to send. So both
// copies get every input, in the same order. The one behind does a job, catches up on the inputs and
// comes to the front. The other then does the same job out of sight, and they are alike again.

import type { Call, Effect, Frame, Input, Visit } from "./protocol";

/** As many as a fresh seed takes. */
const RANDOM_BYTES = 32;

class Copy {
  private readonly worker: Worker;
  /** A worker answers its calls in their order. */
  private readonly waiting: ((json: string) => void)[] = [];

  constructor(script: string, module: WebAssembly.Module) {
    this.worker = new Worker(URL.createObjectURL(new Blob([script])));
    this.worker.onmessage = ({ data }: MessageEvent<string>) => this.waiting.shift()?.(data);
    this.worker.postMessage(module);
  }

  async ask<Answer>(call: Call): Promise<Answer> {
    this.worker.postMessage(call);
    const json = await new Promise<string>((resolve) => this.waiting.push(resolve));
    return JSON.parse(json) as Answer;
  }
}

export class Twins {
  private front: Copy;
  private back: Copy;

  constructor(script: string, module: WebAssembly.Module) {
    this.front = new Copy(script, module);
    this.back = new Copy(script, module);
  }

  start(visit: Visit): Promise<Effect | null> {
    return this.askBoth(callOf("start", visit));
  }

  handle(input: Input, file?: ArrayBuffer): Promise<Effect | null> {
    return this.askBoth({ ...callOf("handle", input), file });
  }

  draw(): Promise<Frame> {
    return this.front.ask(callOf("draw"));
  }

  /** Only one job may be under way. */
  async doJob(): Promise<Effect | null> {
    void this.handle("takeJob");
    await this.back.ask(callOf("handle", "runJob"));
    [this.front, this.back] = [this.back, this.front];
    return this.handle("finishJob");
  }

  private askBoth(call: Call): Promise<Effect | null> {
    void this.back.ask(call);
    return this.front.ask(call);
  }
}

function callOf(name: Call["name"], argument?: Call["argument"]): Call {
  const random = crypto.getRandomValues(new Uint8Array(RANDOM_BYTES));
  return { name, argument, now: Date.now(), random };
}
