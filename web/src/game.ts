/** All that the client knows of the game. It holds no rules. */

import { SaveFile } from "./files";
import { Chart } from "./grid/chart";
import { Link } from "./link";
import type { Field, Panel, Request, Scene, Update } from "./protocol";

export type PanelOf<Kind extends Panel["kind"]> = Extract<Panel, { kind: Kind }>;

export function panelsOf<Kind extends Panel["kind"]>(scene: Scene, kind: Kind): PanelOf<Kind>[] {
  return scene.view.panels.filter((panel): panel is PanelOf<Kind> => panel.kind === kind);
}

const UNKEPT = "This browser will not keep your game. Download a save from the Options menu before you leave.";

/** What the page says of the game, before any connection is made. */
export interface Billing {
  title: string;
  about: string;
  /** The address of the same game without JavaScript, where its pictures are too. */
  pages: string;
  version: string;
  cover?: string;
  music?: string;
  /** With any, the game has a title screen. */
  files: number;
  /** Whether the server holds the one game that there is to play. */
  isKept: boolean;
  hasLauncher: boolean;
}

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
  /** Commands that have had no answer yet. */
  pending = 0;
  /** The names of the game's sound effects. */
  effects: string[] = [];
  readonly chart = new Chart();

  private version: string;
  private token: string | null = null;
  private link: Link | undefined;
  /** What has come while the performer is busy. The first is what it is performing. */
  private backlog: Update[] = [];
  private readonly watchers = new Set<(update?: Update) => void>();

  constructor(readonly billing: Billing) {
    this.version = billing.version;
    const file = billing.files === 0 || billing.isKept ? new SaveFile(1) : SaveFile.lastOpen(billing.files);
    if (file) this.open(file);
    addEventListener("storage", (event) => {
      if (event.key !== this.file?.key) return;
      if (event.newValue) {
        this.token = event.newValue;
        this.greet();
      } else if (billing.files > 0) this.close();
    });
  }

  open(file: SaveFile): void {
    [this.file, this.token] = [file, file.token];
    SaveFile.noteOpen(file);
    this.link = new Link({
      opened: () => this.greet(),
      closed: () => this.cutOff(),
      heard: (update) => this.receive(update),
    });
    for (const watcher of this.watchers) watcher();
  }

  /** Goes back to the title screen. */
  close(): void {
    this.link?.close();
    SaveFile.noteOpen(undefined);
    [this.file, this.link, this.scene, this.unopened] = [undefined, undefined, undefined, undefined];
    [this.backlog, this.pending, this.isCutOff] = [[], 0, false];
    for (const watcher of this.watchers) watcher();
  }

  send(request: Request): void {
    this.link?.send(request);
  }

  command(text: string): void {
    if (!this.isCutOff) this.pending += 1;
    this.send({ kind: "command", text });
  }

  /** Gives the function that stops the watching. */
  watch(watcher: (update?: Update) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  picture(path: string): string {
    return this.asset(`${this.billing.pages}art`, path);
  }

  asset(folder: string, path: string): string {
    return `${folder}/${path.split("/").map(encodeURIComponent).join("/")}?v=${this.version}`;
  }

  private greet(): void {
    this.send({ kind: "hello", token: this.token });
  }

  private cutOff(): void {
    this.isCutOff = true;
    this.pending = 0;
    for (const watcher of this.watchers) watcher();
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
    if (!this.file?.write(scene.token)) scene.notes.push(UNKEPT);
    else if (this.billing.files > 0) this.file.label(scene.view.title, panelsOf(scene, "roster")[0]);
  }

  private hear(update: Update): void {
    this.isCutOff = false;
    this.pending = Math.max(0, this.pending - 1);
    switch (update.kind) {
      case "welcome":
        [this.version, this.effects] = [update.version, update.effects];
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
      case "save":
        download(`${location.pathname.split("/").at(-2)}.save`, update.text);
    }
    for (const watcher of this.watchers) watcher(update);
  }

  private show(scene: Scene): void {
    if (scene.is_roster_same && this.scene) scene.view.panels.push(...panelsOf(this.scene, "roster"));
    this.remarks = scene.notes;
    this.chart.learn(panelsOf(scene, "grid")[0], scene.is_map_new);
    this.scene = scene;
    this.unopened = undefined;
    this.turn += 1;
  }
}

function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = decodeURIComponent(name);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
