/** The connection to a host, which comes back by itself when it drops. */

import { billing, t } from "./billing";
import type { Request, Update } from "./protocol";

export interface Listener {
  opened(): void;
  closed(): void;
  heard(update: Update): void;
  framed(frame: ArrayBuffer): void;
}

export interface Wire {
  send(request: Request): void;
  close(): void;
}

/** Where a game runs, and its assets come from. `version` changes with any of them. */
export interface Origin {
  connect(listener: Listener): Wire;
  picture(path: string, version: string): string;
  /** The address of a map or a sound, which only `fetch` need understand. */
  asset(folder: "map" | "music" | "sfx", name: string, version: string): string;
  fetch(address: string): Promise<Response>;
}

export class Remote implements Origin {
  connect(listener: Listener): Wire {
    return new Link(listener);
  }

  picture(path: string, version: string): string {
    return this.asset(`${billing.pages}art`, path, version);
  }

  asset(folder: string, name: string, version: string): string {
    return `${folder}/${name.split("/").map(encodeURIComponent).join("/")}?v=${version}`;
  }

  fetch(address: string): Promise<Response> {
    return fetch(address);
  }
}

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 2000;
/** A server that has frozen or lost its power closes nothing. One that sends frames answers every request. */
const LONGEST_SILENCE_MS = 5000;
const LARGEST_MESSAGE = 2 * 1024 * 1024;

class Link implements Wire {
  private socket: WebSocket | undefined;
  private retryMs = FIRST_RETRY_MS;
  private retry: number | undefined;
  private watch: number | undefined;
  private hasFrames = false;

  constructor(private readonly listener: Listener) {
    this.connect();
  }

  private connect(): void {
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.socket = new WebSocket(address);
    this.expectAnswer();
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => this.listener.opened();
    this.socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      clearTimeout(this.watch);
      this.watch = undefined;
      if (typeof data !== "string") {
        this.hasFrames = true;
        return this.listener.framed(data);
      }
      const update: Update = JSON.parse(data);
      // A welcome comes even from a server that then cannot let the player in.
      if (update.kind !== "welcome") this.retryMs = FIRST_RETRY_MS;
      this.listener.heard(update);
    };
    this.socket.onclose = () => this.startOver();
  }

  private startOver(): void {
    this.close();
    this.retry = setTimeout(() => this.connect(), this.retryMs * (0.5 + Math.random()));
    this.retryMs = Math.min(2 * this.retryMs, SLOWEST_RETRY_MS);
    this.listener.closed();
  }

  private expectAnswer(): void {
    if (this.hasFrames) this.watch ??= setTimeout(() => this.startOver(), LONGEST_SILENCE_MS);
  }

  /** For good. */
  close(): void {
    clearTimeout(this.retry);
    clearTimeout(this.watch);
    this.watch = undefined;
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  /** A request made while the link is down is dropped, since the player could not see what it would act on. */
  send(request: Request): void {
    const text = JSON.stringify(request);
    if (text.length > LARGEST_MESSAGE) {
      this.listener.heard({ kind: "refusal", reason: t("That is over 2 MiB. Open it with `talewright play --save`.") });
    } else if (this.socket?.readyState === WebSocket.OPEN) {
      this.socket.send(text);
      this.expectAnswer();
    }
  }
}
