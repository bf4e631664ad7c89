/** All that the client knows of the game. It holds no rules. */

import { Chart } from "./grid/chart";
import { Link } from "./link";
import type { Field, Panel, Request, Scene, Update } from "./protocol";
import { recall, remember } from "./storage";

export type PanelOf<Kind extends Panel["kind"]> = Extract<Panel, { kind: Kind }>;

export function panelsOf<Kind extends Panel["kind"]>(scene: Scene, kind: Kind): PanelOf<Kind>[] {
  return scene.view.panels.filter((panel): panel is PanelOf<Kind> => panel.kind === kind);
}

const UNKEPT = "This browser will not keep your game. Download a save from the Options menu before you leave.";

export class Game {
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

  private version = "";
  private token: string | null;
  private readonly key = `talewright:${location.pathname}`;
  private readonly link: Link;
  private readonly watchers = new Set<(update?: Update) => void>();

  /** `pages` is the address of the same game without JavaScript, where its pictures are too. */
  constructor(readonly pages: string) {
    this.token = recall(this.key);
    const greet = (): void => this.send({ kind: "hello", token: this.token });
    this.link = new Link({ opened: greet, closed: () => this.cutOff(), heard: (update) => this.hear(update) });
    addEventListener("storage", (event) => {
      if (event.key === this.key && event.newValue) {
        this.token = event.newValue;
        greet();
      }
    });
  }

  send(request: Request): void {
    this.link.send(request);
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
    return this.asset(`${this.pages}art`, path);
  }

  asset(folder: string, path: string): string {
    return `${folder}/${path.split("/").map(encodeURIComponent).join("/")}?v=${this.version}`;
  }

  private cutOff(): void {
    this.isCutOff = true;
    this.pending = 0;
    for (const watcher of this.watchers) watcher();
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
    this.token = scene.token ?? this.token;
    const isKept = scene.token === null || remember(this.key, scene.token);
    this.remarks = isKept ? scene.notes : [...scene.notes, UNKEPT];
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
