import { byId } from "./dom";
import type { Files, FromWorker, Methods, ToWorker } from "./protocol";

declare const WORKER_SOURCE: string;

/** The Go engine, in a worker that starts when it is first needed. */
export class Engine {
  #worker?: Worker;
  #waiting: ((answer: FromWorker) => void)[] = [];

  /** It rejects with the engine's own message. */
  async ask<M extends keyof Methods>(method: M, request: Methods[M][0], files: Files = {}): Promise<Methods[M][1]> {
    this.#send({ method, request: JSON.stringify(request), ...files });
    const answer = await new Promise<FromWorker>((resolve) => this.#waiting.push(resolve));
    if ("error" in answer) throw new Error(answer.error);
    return JSON.parse(answer.reply);
  }

  /** Drops whatever it is working on. Those requests never settle. */
  abandon(): void {
    if (this.#waiting.length === 0) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#waiting = [];
  }

  #send(message: ToWorker): void {
    if (!this.#worker) {
      this.#worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));
      this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#waiting.shift()?.(data);
      this.#send({ packed: byId("engine").textContent });
    }
    this.#worker.postMessage(message);
  }
}

/** For whatever is answered at once. Long work gets an engine of its own, so that it never holds this one up. */
export const quick = new Engine();
