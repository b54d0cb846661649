import { byId } from "./dom";
import type { Failure, Files, FromWorker, Methods, ToWorker } from "./protocol";

declare const WORKER_SOURCE: string;

const noWorker = "the page cannot start, because this site forbids its workers: save the page, and open the saved file";

export class EngineError extends Error {
  /** The line of the input that it is about, from 1, or 0. */
  readonly line: number;

  constructor({ error, line = 0 }: Failure) {
    super(error);
    this.line = line;
  }
}

/** The Go engine, in a worker that starts when it is first needed. */
export class Engine {
  #worker?: Worker;
  #waiting: ((answer: FromWorker) => void)[] = [];

  /** It rejects with the engine's own message. */
  async ask<M extends keyof Methods>(method: M, request: Methods[M][0], files: Files = {}): Promise<Methods[M][1]> {
    this.#worker ??= this.#start();
    this.#worker.postMessage({ method, request: JSON.stringify(request), ...files } satisfies ToWorker);
    const answer = await new Promise<FromWorker>((resolve) => this.#waiting.push(resolve));
    if ("error" in answer) throw new EngineError(answer);
    return JSON.parse(answer.reply);
  }

  /** Drops whatever it is working on. Those requests never settle. */
  abandon(): void {
    if (this.#waiting.length === 0) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#waiting = [];
  }

  #start(): Worker {
    const worker = newWorker();
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#waiting.shift()?.(data);
    // A worker catches its own errors, so this one never ran.
    worker.onerror = () => {
      this.#worker = undefined;
      for (const answer of this.#waiting.splice(0)) answer({ error: noWorker });
    };
    worker.postMessage({ packed: byId("engine").textContent } satisfies ToWorker);
    return worker;
  }
}

function newWorker(): Worker {
  try {
    return new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));
  } catch {
    throw new Error(noWorker); // some browsers refuse at once, and others with an event
  }
}

/** For whatever is answered at once. Long work gets an engine of its own, so that it never holds this one up. */
export const quick = new Engine();
