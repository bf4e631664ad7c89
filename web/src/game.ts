/** All that the client knows of the game. It holds no rules. */

import { fetchAccount, petition } from "./account/petition";
import { type Billing, t } from "./billing";
import { SaveFile } from "./files";
import { Chart } from "./grid/chart";
import type { Origin, Wire } from "./link";
import { Mirror } from "./live/mirror";
import type { Account, Field, Glimpse, Look, Medal, Panel, Petition, Request, Scene, Update } from "./protocol";

export type PanelOf<Kind extends Panel["kind"]> = Extract<Panel, { kind: Kind }>;

export function panelsOf<Kind extends Panel["kind"]>(scene: Scene, kind: Kind): PanelOf<Kind>[] {
  return scene.view.panels.filter((panel): panel is PanelOf<Kind> => panel.kind === kind);
}

const RETRY_MS = 2000;

/** Shows what led to a scene, before anything else hears of that scene. */
export interface Performer {
  perform(scene: Scene): Promise<void>;
  cutShort(): void;
}

export class Game {
  /** Absent on the title screen. */
  file: SaveFile | undefined;
  performer: Performer | undefined;
  scene: Scene | undefined;
  /** Counts the scenes, so that the same words can be shown as new. */
  turn = 0;
  /** What has been said since the scene came: an answer, or a refusal. */
  remarks: string[] = [];
  errors: string[] = [];
  unopened: { reason: string; fields: Field[] } | undefined;
  isCutOff = false;
  /** Whether the browser's storage is blocked or full. */
  isUnkept = false;
  /** Whether the world is waiting for the server's database. */
  isStalled = false;
  /** Why the server has ended the connection. */
  farewell: string | undefined;
  /** The commands of this connection, and those of them that have had no answer yet. */
  sent = 0;
  pending = 0;
  /** Nothing is shown until it is known whose game this is. */
  isReady = false;
  account: Account | null = null;
  /** Those earned since the page was opened. */
  medals: Medal[] = [];
  looks: Look[] = [];
  /** These three are for a shared world. */
  tickMs: number | undefined;
  readonly mirror = new Mirror();
  onFrame: ((glimpses: Glimpse[]) => void) | undefined;
  /** The names of the game's sound effects. */
  effects: string[] = [];
  readonly chart = new Chart();

  private version: string;
  private token: string | null = null;
  private link: Wire | undefined;
  /** What has come while the performer is busy. The first is what it is performing. */
  private backlog: Update[] = [];
  private readonly watchers = new Set<(update?: Update) => void>();

  constructor(
    readonly billing: Billing,
    readonly origin: Origin,
  ) {
    this.version = billing.version;
    addEventListener("storage", (event) => {
      if (event.key !== this.file?.key || this.isRegistered || billing.isShared) return;
      if (event.newValue) {
        this.token = event.newValue;
        this.greet();
      } else if (billing.files > 0) this.close();
    });
    this.start();
  }

  get isRegistered(): boolean {
    return this.account?.is_guest === false;
  }

  get hasTitle(): boolean {
    return this.billing.files > 0 || this.billing.hasTitleScreen || this.billing.isShared === true;
  }

  private async start(): Promise<void> {
    // Opening the browser's own game in place of the account's would look like lost progress.
    while (this.billing.hasAccounts && !(await this.refreshAccount())) {
      this.cutOff();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    [this.isReady, this.isCutOff] = [true, false];
    const { files, isKept } = this.billing;
    this.resume(!this.hasTitle || isKept ? new SaveFile(1) : SaveFile.lastOpen(Math.max(1, files)));
  }

  private resume(file: SaveFile | undefined): void {
    if (file && (this.account || !this.billing.isShared)) this.open(file);
    else this.notify();
  }

  /** Says whether the server answered. */
  async refreshAccount(): Promise<boolean> {
    const account = await fetchAccount().catch(() => undefined);
    if (account !== undefined) this.account = account;
    this.notify();
    return account !== undefined;
  }

  /** It fails with words for the player. One that changes who is playing opens their game afresh. */
  async petition(asked: Petition): Promise<void> {
    const [{ file }, { isShared, files }] = [this, this.billing];
    this.account = await petition(this.account, asked);
    if (!["register", "log_in", "log_out", "delete"].includes(asked.kind)) return this.notify();
    this.close();
    // Registering moves this browser's games into the account. Logging in copies this one, if the account has none.
    const isHeir = (own: SaveFile): boolean =>
      asked.kind === "register" ||
      (asked.kind === "log_in" && own.path === location.pathname && this.account?.files.length === 0);
    for (const own of SaveFile.all().filter(isHeir)) {
      const adoption = { file: own.number, token: own.token ?? "", seconds: Math.round(own.card?.seconds ?? 0) };
      const isAdopted = await petition(this.account, { kind: "adopt", ...adoption }, own.path).catch(() => null);
      if (isAdopted && asked.kind === "register") own.erase();
    }
    await this.refreshAccount();
    this.resume(asked.kind === "register" || isShared || files === 0 ? file : undefined);
  }

  open(file: SaveFile): void {
    this.link?.close();
    [this.file, this.token, this.farewell] = [file, file.token, undefined];
    SaveFile.noteOpen(file);
    this.link = this.origin.connect({
      opened: () => this.greet(),
      closed: () => this.cutOff(),
      heard: (update) => this.receive(update),
      framed: (frame) => {
        const glimpses = this.mirror.read(frame);
        const wasWaiting = this.pending > 0;
        this.pending = Math.max(0, this.sent - this.mirror.handled);
        this.onFrame?.(glimpses);
        // A battle shows its menu only once every command is answered, and the frame that says so follows the scene.
        if (wasWaiting && this.pending === 0 && this.performer) this.notify();
      },
    });
    this.notify();
  }

  /** Goes back to the title screen. */
  close(farewell?: string): void {
    this.link?.close();
    SaveFile.noteOpen(undefined);
    [this.file, this.link, this.scene, this.unopened] = [undefined, undefined, undefined, undefined];
    [this.backlog, this.pending, this.isCutOff, this.isStalled, this.farewell] = [[], 0, false, false, farewell];
    this.mirror.sights.clear();
    this.notify();
  }

  send(request: Request): void {
    if (!this.isCutOff && request.kind !== "hello") [this.sent, this.pending] = [this.sent + 1, this.pending + 1];
    if (!this.isCutOff || request.kind === "hello") this.link?.send(request);
  }

  command(text: string): void {
    this.send({ kind: "command", text });
  }

  private notify(update?: Update): void {
    for (const watcher of this.watchers) watcher(update);
  }

  /** Gives the function that stops the watching. */
  watch(watcher: (update?: Update) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  picture(path: string): string {
    return this.origin.picture(path, this.version);
  }

  asset(folder: "map" | "music" | "sfx", name: string): string {
    return this.origin.asset(folder, name, this.version);
  }

  private greet(): void {
    const file = this.isRegistered && !this.billing.isShared ? (this.file?.number ?? null) : null;
    [this.sent, this.pending] = [0, 0];
    this.send({
      kind: "hello",
      token: file || this.billing.isShared ? null : this.token,
      file,
      language: this.billing.language,
    });
  }

  private cutOff(): void {
    this.isCutOff = true;
    this.pending = 0;
    this.notify();
  }

  private receive(update: Update): void {
    if (update.kind === "scene") {
      this.keep(update);
      if (!update.is_turn && this.backlog.length > 0) this.performer?.cutShort();
    }
    if (this.backlog.push(update) === 1) this.catchUp(this.backlog);
  }

  private async catchUp(backlog: Update[]): Promise<void> {
    for (let update = backlog[0]; update; update = backlog[0]) {
      if (update.kind === "scene" && this.performer) await this.performer.perform(update);
      if (backlog !== this.backlog) return;
      backlog.shift();
      this.hear(update);
    }
  }

  private keep(scene: Scene): void {
    if (scene.token === null) return;
    this.token = scene.token;
    this.isUnkept = !this.file?.write(scene.token);
    if (!this.isUnkept && this.billing.files > 0)
      this.file?.label(scene.view.title, panelsOf(scene, "roster")[0], scene.is_turn);
  }

  private hear(update: Update): void {
    this.isCutOff = false;
    const isAnswer = ["scene", "answer", "refusal", "save", "console"].includes(update.kind);
    if (isAnswer && !this.billing.isShared) this.pending = Math.max(0, this.pending - 1);
    switch (update.kind) {
      case "welcome":
        [this.version, this.effects, this.looks] = [update.version, update.effects, update.looks];
        this.tickMs = update.tick_ms ?? undefined;
        break;
      case "scene":
        this.show(update);
        break;
      case "answer":
        this.remarks = update.text;
        break;
      case "refusal":
        this.remarks = [update.reason];
        break;
      case "unopened":
        this.unopened = update;
        break;
      case "errors":
        this.errors = update.diagnostics;
        break;
      case "achieved":
        this.medals.push(update.medal);
        break;
      case "nudge":
        this.refreshAccount();
        break;
      case "stalled":
        this.isStalled = true;
        break;
      case "farewell":
        this.close(t(update.reason));
        break;
      case "save":
        download(`${this.billing.id}.save`, update.text);
    }
    this.notify(update);
  }

  private show(scene: Scene): void {
    if (scene.is_roster_same && this.scene) scene.view.panels.push(...panelsOf(this.scene, "roster"));
    this.remarks = scene.notes;
    this.chart.learn(panelsOf(scene, "grid")[0], scene.is_map_new);
    const [walk] = panelsOf(scene, "walk");
    // A generated map is sent once, with the first scene on it.
    const [last] = this.scene ? panelsOf(this.scene, "walk") : [];
    if (walk && walk.map === last?.map) walk.generated ??= last.generated;
    this.scene = scene;
    [this.unopened, this.isStalled] = [undefined, false];
    this.turn += 1;
  }
}

function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
