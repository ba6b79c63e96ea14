// Two copies of the table, so that one can draw while the other works.
//
// Workers share no memory on a disk or a plain host, and a job's result is too rich to send. So both
// copies get every input, in the same order. The one behind does a job, catches up on the inputs and
// comes to the front. The other then does the same job out of sight, and they are alike again.

import script from "../../target/web/worker.txt";
import type { Call, Effect, Frame, Input, NamedBytes, Visit } from "./protocol";

/** As many as a fresh seed takes. The table draws one only as it starts. */
const RANDOM_BYTES = 32;

class TableWorker {
  readonly worker = new Worker(URL.createObjectURL(new Blob([script])));
  /** A worker answers its calls in their order. */
  private readonly waiting: ((json: string) => void)[] = [];

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<string>) => this.waiting.shift()?.(data);
  }

  async ask<Answer>(call: Call): Promise<Answer> {
    this.worker.postMessage(call);
    const json = await new Promise<string>((resolve) => this.waiting.push(resolve));
    return JSON.parse(json) as Answer;
  }
}

export class Workers {
  private front = new TableWorker();
  private back = new TableWorker();
  private job: "none" | "running" | "done" = "none";

  /** `onAnswer` is called once the table has taken an input, or has a job's result to show. */
  constructor(private readonly onAnswer: (effect: Effect | null) => void) {}

  load(module: WebAssembly.Module): void {
    this.front.worker.postMessage(module);
    this.back.worker.postMessage(module);
  }

  start(visit: Visit): Promise<string | null> {
    return this.askBoth(callOf("start", visit));
  }

  send(input: Input, file?: NamedBytes): void {
    void this.askBoth<Effect | null>({ ...callOf("handle", input), file }).then(this.onAnswer);
  }

  /** One at a time. */
  async draw(): Promise<Frame> {
    // A frame holds only changes, so the copy that takes over must know the last one.
    const changesPlaces = this.job === "done";
    const call = callOf("draw");
    const frame = await (changesPlaces ? this.askBoth<Frame>(call) : this.front.ask<Frame>(call));
    if (changesPlaces) this.finishJob();
    else if (frame.has_job && this.job === "none") void this.startJob();
    return frame;
  }

  private async startJob(): Promise<void> {
    this.job = "running";
    this.send("TakeJob");
    await this.back.ask(callOf("handle", "RunJob"));
    this.job = "done";
    this.onAnswer(null);
  }

  private finishJob(): void {
    [this.front, this.back] = [this.back, this.front];
    void this.back.ask(callOf("handle", "RunJob"));
    this.send("FinishJob");
    this.job = "none";
  }

  private askBoth<Answer>(call: Call): Promise<Answer> {
    void this.back.ask(call);
    return this.front.ask(call);
  }
}

function callOf(name: Call["name"], argument?: Call["argument"]): Call {
  const random = crypto.getRandomValues(new Uint8Array(RANDOM_BYTES));
  return { name, argument, now: Date.now(), random };
}
