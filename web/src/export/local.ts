/** An exported game: its files in one pack, and its engine in a worker. */

import { billing, t } from "../billing";
import type { Listener, Origin, Wire } from "../link";
import type { Update } from "../protocol";
import type { Call, Reply } from "./worker";

interface Index {
  /** Each with its length and, for a picture, its type. */
  files: [string, number, string | null][];
  /** By `music/NAME` or `sfx/NAME`: the address of a sound that is fetched when it is played. */
  recordings: Record<string, string>;
}

async function unpack(): Promise<[Index, Uint8Array<ArrayBuffer>]> {
  const response = await fetch(`game.pack?v=${billing.version}`);
  if (!response.ok) throw new Error(`game.pack cannot be fetched (${response.status})`);
  const whole = await new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const [bytes, end] = [new Uint8Array(whole), new Uint8Array(whole).indexOf(10)];
  return [JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))), bytes.subarray(end + 1)];
}

/** An SVG under a `blob:` address would have the page's origin, were it opened by itself. */
function addressOf(bytes: Uint8Array<ArrayBuffer>, type: string): string {
  if (type !== "image/svg+xml") return URL.createObjectURL(new Blob([bytes], { type }));
  return `data:${type};base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
}

export class Local implements Origin {
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly waiting: ((reply: Reply) => void)[] = [];
  private readonly pictures = new Map<string, string | (() => string)>();
  private recordings: Index["recordings"] = {};

  static async open(): Promise<Local> {
    const local = new Local();
    const [{ files, recordings }, all] = await unpack();
    let start = 0;
    const sent = files.map(([path, length, type]) => {
      const bytes = all.slice(start, start + length);
      start += length;
      if (type) local.pictures.set(path, () => addressOf(bytes, type));
      return local.call({ file: path }, bytes);
    });
    local.recordings = recordings;
    await Promise.all([
      ...sent,
      local.call({ load: billing.language === billing.languages[0] ? null : billing.language }),
    ]);
    return local;
  }

  private constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.waiting.shift()?.(data);
    this.worker.onerror = () => {
      const fail = (hear: (reply: Reply) => void): void => hear({ error: "the engine's worker did not start" });
      this.waiting.splice(0).forEach(fail);
      this.waiting.push = (hear) => Number(fail(hear));
    };
    this.worker.postMessage(new URL(`engine.wasm?v=${billing.version}`, location.href).href);
  }

  private async call(call: unknown, bytes?: Uint8Array): Promise<unknown> {
    this.worker.postMessage({ call, bytes } satisfies Call);
    const { answer, error } = await new Promise<Reply>((hear) => this.waiting.push(hear));
    if (error !== undefined) throw new Error(error);
    return answer;
  }

  picture(path: string): string {
    const known = this.pictures.get(path) ?? "";
    const address = typeof known === "string" ? known : known();
    this.pictures.set(path, address);
    return address;
  }

  asset(folder: string, name: string): string {
    return `${folder}/${name}`;
  }

  async fetch(address: string): Promise<Response> {
    const [recording, slash] = [this.recordings[address], address.indexOf("/")];
    if (recording) return fetch(recording);
    return Response.json(await this.call({ [address.slice(0, slash)]: address.slice(slash + 1) }));
  }

  connect(listener: Listener): Wire {
    let isOpen = true;
    const seed = (): string =>
      new URLSearchParams(location.search).get("seed") ?? String(crypto.getRandomValues(new Uint32Array(1))[0]);
    const failed = (error: Error): Update[] => [
      { kind: "refusal", reason: t("Nothing has changed: {1}.", error.message) },
    ];
    queueMicrotask(() => listener.opened());
    return {
      send: async (request) => {
        const updates = (await this.call({ ask: [request, seed()] }).catch(failed)) as Update[];
        for (const update of isOpen ? updates : []) listener.heard(update);
      },
      close: () => {
        isOpen = false;
      },
    };
  }
}
