/** The files that are open, with their drafts. Every editor works on these, so that none can lose another's edit. */

import { recall, remember } from "../storage";
import { ask, Refusal, type Stored } from "./api";

const KEEPING_MS = 300;

export interface Document {
  path: string;
  /** The file that the draft was made from. */
  base: Stored;
  text: string;
  /** The file as it is on disk, if that has changed under a draft. */
  theirs?: Stored;
}

export const isDraft = ({ base, text }: Document): boolean => text !== base.text || base.version === null;

export class Documents {
  readonly open = new Map<string, Document>();
  /** Whether the browser has refused to keep the drafts. */
  isUnkept = false;
  private key: string | undefined;
  private keeping: number | undefined;

  constructor(private readonly notify: () => void) {
    addEventListener("beforeunload", (event) => {
      this.keep();
      if (this.drafts.length > 0) event.preventDefault();
    });
  }

  get drafts(): Document[] {
    return [...this.open.values()].filter(isDraft);
  }

  /** Takes up the drafts that an earlier visit left. */
  restore(folder: string): void {
    if (this.key) return;
    this.key = `talewright:studio:${folder}`;
    try {
      for (const draft of JSON.parse(recall(this.key) ?? "[]") as Document[]) this.open.set(draft.path, draft);
    } catch {}
  }

  private keep(): void {
    const { drafts } = this;
    const isUnkept = !remember(this.key ?? "", drafts.length > 0 ? JSON.stringify(drafts) : null) && drafts.length > 0;
    if (isUnkept === this.isUnkept) return;
    this.isUnkept = isUnkept;
    this.notify();
  }

  private changed(): void {
    clearTimeout(this.keeping);
    this.keeping = setTimeout(() => this.keep(), KEEPING_MS);
    this.notify();
  }

  private read(path: string): Promise<Stored> {
    return ask(`file?${new URLSearchParams({ path })}`);
  }

  async load(path: string): Promise<Document> {
    const base = this.open.get(path)?.base ?? (await this.read(path));
    const document = this.open.get(path) ?? { path, base, text: base.text };
    this.open.set(path, document);
    this.notify();
    return document;
  }

  edit(document: Document, text: string): void {
    document.text = text;
    this.changed();
  }

  /** A file with no draft follows the disk. One with a draft waits for its author to choose. */
  async follow(versions: Record<string, string>): Promise<void> {
    for (const document of [...this.open.values()]) {
      const { base } = document;
      if ((versions[document.path] ?? null) === (document.theirs ?? base).version) continue;
      const stored = await this.read(document.path);
      if (document.base !== base || stored.version === base.version) continue;
      if (isDraft(document) && document.text !== stored.text) document.theirs = stored;
      else this.takeTheirs(Object.assign(document, { theirs: stored }));
    }
    this.changed();
  }

  async save(document: Document): Promise<void> {
    const { path, text, base } = document;
    try {
      document.base = await ask<Stored>("file", { path, text, version: base.version }, "PUT");
      document.theirs = undefined;
    } catch (error) {
      if (error instanceof Refusal && error.theirs) document.theirs = error.theirs;
      else throw error;
    } finally {
      this.changed();
    }
  }

  keepMine(document: Document): Promise<void> {
    document.base = document.theirs ?? document.base;
    return this.save(document);
  }

  /** With no change on disk, this only drops the draft. */
  takeTheirs(document: Document): void {
    const base = document.theirs ?? document.base;
    Object.assign(document, { base, text: base.text, theirs: undefined });
    if (base.version === null) this.open.delete(document.path);
    this.changed();
  }
}
