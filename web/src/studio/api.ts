/** What the studio's server says and is asked. `crates/talewright/src/cli/studio` is the other side. */

import type { Point } from "../grid/chart";
import type { TileMap } from "../protocol";

/** A file, and a line from 1. */
export type Source = [string, number];

export interface Diagnostic {
  severity: "error" | "warning";
  file: string;
  line: number;
  column: number;
  message: string;
}

export interface Shape {
  name: string;
  required: string[];
  optional: string[];
  /** Positions among the shapes. */
  children: number[];
}

export interface Project {
  revision: number;
  /** Tells it from any other game that has been edited at this address. */
  folder: string;
  id: string;
  title: string;
  isLoaded: boolean;
  diagnostics: Diagnostic[];
  /** These two give the version of each path. */
  files: Record<string, string>;
  pictures: Record<string, string>;
  maps: string[];
  names: Record<string, { id: string; source: Source }[]>;
  variables: string[];
  functions: string[];
  systems: string[];
  settings: string[];
  shapes: Shape[];
  definitions: number[];
  effects: number[];
}

/** With no version, there is no such file. */
export interface Stored {
  text: string;
  version: string | null;
}

export interface Report {
  verdict: "proved" | "dead-end" | "unwinnable" | "unknown" | null;
  walkthrough?: string[] | null;
  dead_end?: string[] | null;
  /** The turn of no return, from 1. */
  no_return?: number | null;
  /** Where the player is at the start of each path, and after each turn. */
  places?: Record<"dead_end" | "walkthrough", string[] | null>;
  unreachable?: Record<string, string[]>;
  assumptions?: string[];
  notes?: string[];
  account?: string;
  diagnostics: Diagnostic[];
}

export interface Chart {
  start: string;
  places: { id: string; name: string; kind: string; source: Source }[];
  exits: { from: string; to: string; needs: string[] }[];
  facts: { key: string; kind: string; id: string; source: Source | null; at: string[] }[];
  /** One that is for the way is needed only to get to where the other is. */
  links: { from: string; to: string; isForWay: boolean }[];
}

export interface Playing {
  id: string;
  place: string;
  at: Point | null;
  items: [string, number][];
  variables: [string, string][];
  fired: string[];
}

export type Direction =
  "restart" | { console: string } | { dead_end: number } | { walkthrough: number } | { playthrough: string };

export interface Placement {
  /** From 0. One that has not been written yet has none. */
  line?: number;
  tiles: Point[];
  names: string[];
  sprite: string | null;
  door: { to: string; at: Point | null } | null;
}

export interface Reading {
  map: TileMap;
  /** Only a text map has it. Each tile of its legend has a character, a stamp, and whether it can be walked on. */
  lettering: { size: number; rows: number[]; legend: [string, number, boolean][] } | null;
  placements: Placement[];
  /** By the id of a definition. */
  sprites: Record<string, string>;
}

export class Refusal extends Error {
  constructor(
    message: string,
    /** The file as it is on disk, if that is why. */
    readonly theirs?: Stored,
  ) {
    super(message);
  }
}

export async function ask<Answer>(route: string, body?: unknown, method = "POST"): Promise<Answer> {
  const sent = { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(route, body === undefined ? {} : sent).catch(() => {
    throw new Refusal("The studio's server cannot be reached. Start `talewright studio` again; your drafts are kept.");
  });
  const answer = await response.json().catch(() => ({ error: `The server refused that (${response.status}).` }));
  if (!response.ok) throw new Refusal(answer.error, answer.theirs);
  return answer;
}
