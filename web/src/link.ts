/** The connection to a host, which comes back by itself when it drops. */

import type { Request, Update } from "./protocol";

export interface Listener {
  opened(): void;
  closed(): void;
  heard(update: Update): void;
  framed(frame: ArrayBuffer): void;
}

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;
const LARGEST_MESSAGE = 2 * 1024 * 1024;

export class Link {
  private socket: WebSocket | undefined;
  private retryMs = FIRST_RETRY_MS;
  private retry: number | undefined;

  constructor(private readonly listener: Listener) {
    this.connect();
  }

  private connect(): void {
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.socket = new WebSocket(address);
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => this.listener.opened();
    this.socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      this.retryMs = FIRST_RETRY_MS;
      if (typeof data === "string") this.listener.heard(JSON.parse(data));
      else this.listener.framed(data);
    };
    this.socket.onclose = () => {
      this.listener.closed();
      this.retry = setTimeout(() => this.connect(), this.retryMs);
      this.retryMs = Math.min(2 * this.retryMs, SLOWEST_RETRY_MS);
    };
  }

  /** For good. */
  close(): void {
    clearTimeout(this.retry);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  /** A request made while the link is down is dropped, since the player could not see what it would act on. */
  send(request: Request): void {
    const text = JSON.stringify(request);
    if (text.length > LARGEST_MESSAGE) {
      this.listener.heard({ kind: "refusal", reason: "That is over 2 MiB. Open it with `talewright play --save`." });
    } else if (this.socket?.readyState === WebSocket.OPEN) {
      this.socket.send(text);
    }
  }
}
