/** Runs the engine, which is WebAssembly, and answers each call in turn. */

interface Engine {
  memory: WebAssembly.Memory;
  buffer(length: number): number;
  call(jsonLength: number): number;
}

export interface Call {
  call: unknown;
  bytes?: Uint8Array;
}

export interface Reply {
  answer?: unknown;
  error?: string;
}

let engine: Promise<Engine> | undefined;

/** Not every static server names the type that streaming needs. */
async function start(address: string): Promise<Engine> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`engine.wasm cannot be fetched (${response.status})`);
  return (await WebAssembly.instantiate(await response.arrayBuffer())).instance.exports as unknown as Engine;
}

function answer({ memory, buffer, call: run }: Engine, { call, bytes = new Uint8Array() }: Call): Reply {
  const json = new TextEncoder().encode(JSON.stringify(call));
  // The memory can move with any call, so it is looked at only afterwards.
  const view = (length: number): Uint8Array => {
    const start = buffer(length) >>> 0;
    return new Uint8Array(memory.buffer, start, length);
  };
  const room = view(json.length + bytes.length);
  room.set(json);
  room.set(bytes, json.length);
  return JSON.parse(new TextDecoder().decode(view(run(json.length))));
}

/** The first message is the engine's address. */
addEventListener("message", ({ data }: MessageEvent<string | Call>) => {
  if (typeof data === "string") engine = start(data);
  else {
    engine
      ?.then((engine) => answer(engine, data))
      .catch((error): Reply => ({ error: String(error) }))
      .then((reply) => postMessage(reply));
  }
});
