/** All that the panels share: the project, its proof, the preview's game, and what is in front. */

import { useLayoutEffect, useReducer } from "preact/hooks";
import {
  ask,
  type Chart,
  type Diagnostic,
  type Direction,
  type Playing,
  type Project,
  type Report,
  type Source,
} from "./api";
import { Documents } from "./documents";

export const TABS = ["Map", "Story", "Source", "Proof", "Balance"] as const;
export type Tab = (typeof TABS)[number];

const RETRY_MS = 1000;
const NOTICE_MS = 6000;
const LOADING_MS = 50;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

class Workspace {
  project: Project | undefined;
  proof: { revision: number; report: Report | null } | undefined;
  playing: Playing | undefined;
  tab: Tab | undefined;
  /** What the source editor is to show. It is a new object each time that it is asked for. */
  shown: { path: string; line?: number } = { path: "game.ini" };
  mapPath: string | undefined;
  isPreviewOpen = true;
  isCutOff = false;
  notice: string | undefined;
  readonly documents = new Documents(() => this.notify());
  private chart: { revision: number; drawn: Promise<Chart> } | undefined;
  private noticing: number | undefined;
  private readonly watchers = new Set<() => void>();

  notify(): void {
    for (const watcher of this.watchers) watcher();
  }

  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  change(changes: Partial<Pick<Workspace, "tab" | "shown" | "mapPath" | "isPreviewOpen" | "notice">>): void {
    Object.assign(this, changes);
    this.notify();
  }

  readonly complain = (error: unknown): void => {
    clearTimeout(this.noticing);
    this.noticing = setTimeout(() => this.change({ notice: undefined }), NOTICE_MS);
    this.change({ notice: error instanceof Error ? error.message : String(error) });
  };

  /** Of the files as they are saved now. */
  get report(): Report | undefined {
    return (this.proof?.revision === this.project?.revision && this.proof?.report) || undefined;
  }

  get diagnostics(): Diagnostic[] {
    return (this.project?.isLoaded && this.report?.diagnostics) || this.project?.diagnostics || [];
  }

  picture(path: string): string {
    return `picture?${new URLSearchParams({ path, v: this.project?.pictures[path] ?? "" })}`;
  }

  reveal([path, line]: Source): void {
    this.change({ tab: "Source", shown: { path, line } });
  }

  drawChart(): Promise<Chart> {
    const revision = this.project?.revision ?? 0;
    if (this.chart?.revision !== revision) this.chart = { revision, drawn: ask("chart") };
    return this.chart.drawn;
  }

  async direct(direction: Direction): Promise<void> {
    this.change({ isPreviewOpen: true });
    await ask("preview", direction).catch(this.complain);
  }

  /** Saves every draft, and the file in front even if it has none. */
  async save(): Promise<void> {
    const front = this.documents.open.get(this.tab === "Map" ? (this.mapPath ?? "") : this.shown.path);
    const isOwn = front && !/\.t[ms][xj]$/i.test(front.path);
    for (const document of new Set([...this.documents.drafts, ...(isOwn ? [front] : [])])) {
      await this.documents.save(document).catch(this.complain);
    }
  }

  /** As `save`, and it waits until the game has been loaded from those files. */
  async saveAndLoad(): Promise<void> {
    const [revision, deadline] = [this.project?.revision, Date.now() + NOTICE_MS];
    if (this.documents.drafts.length === 0) return;
    await this.save();
    while (this.project?.revision === revision && Date.now() < deadline) await pause(LOADING_MS);
    await pause(LOADING_MS);
  }

  async follow(): Promise<void> {
    let known = { project: -1, proof: -1, session: -1 };
    for (;;) {
      try {
        const query =
          known.project < 0 ? "" : new URLSearchParams(Object.entries(known).map((pair) => pair.map(String)));
        const now = await ask<typeof known>(`changes?${query}`);
        this.playing = await ask("preview");
        if (now.project !== known.project) await this.takeUp(await ask("project"));
        if (now.proof !== known.proof) this.proof = await ask("proof");
        [known, this.isCutOff] = [now, false];
      } catch {
        this.isCutOff = true;
        await pause(RETRY_MS);
        known.project = -1;
      }
      this.notify();
    }
  }

  private async takeUp(project: Project): Promise<void> {
    this.project = project;
    this.documents.restore(project.folder);
    this.tab ??= !project.isLoaded ? "Source" : project.maps.length > 0 ? "Map" : "Story";
    document.title = `${project.title} · Talewright Studio`;
    this.notify();
    await this.documents.follow(project.files);
  }
}

export const workspace = new Workspace();

/** Draws the component again whenever anything shared changes. */
export function useWorkspace(): Workspace {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  useLayoutEffect(() => workspace.watch(() => redraw(undefined)), []);
  return workspace;
}
