import type { Bytes, Failure, FromWorker, ToWorker } from "./protocol";

// Go's wasm_exec.js defines the first, and the engine the second.
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
declare function serve(method: string, request: string, input?: Bytes, output?: Bytes): string | Failure;

async function start(packed: string): Promise<void> {
  const text = atob(packed);
  const gzipped = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) gzipped[i] = text.charCodeAt(i);
  // Not by way of a blob, which WebKit will not read in the worker of a page on disk.
  const wasm = new Response(new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip")));
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(await wasm.arrayBuffer(), go.importObject);
  void go.run(instance);
}

const remedy = "reload the page in a recent browser or, if this site forbids WebAssembly, save it and open the file";

let started: Promise<void>;

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if ("packed" in data) {
    started = start(data.packed);
    return;
  }
  let answer: FromWorker;
  try {
    await started;
    const reply = serve(data.method, data.request, data.input, data.output);
    answer = typeof reply === "string" ? { reply } : reply;
  } catch (error) {
    answer = { error: `the engine failed: ${remedy} (${error})` };
  }
  postMessage(answer);
};
