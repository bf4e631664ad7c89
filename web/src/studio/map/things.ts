/** What can stand on a map, and the writing of new ones. */

import type { Placement, Source } from "../api";
import { workspace } from "../workspace";

/** By kind: a colour, and a sign for one with no sprite. The kinds are in the order in which a name is looked for. */
export const MARKS: Record<string, [string, string]> = {
  character: ["#2f9e6e", "☺"],
  sign: ["#a5763a", "¶"],
  chest: ["#c98a1b", "▣"],
  door: ["#2f7fe0", "➜"],
  trigger: ["#9a5bd9", "✦"],
  area: ["#d9603b", "≈"],
  encounter: ["#d93b4a", "⚔"],
  enemy: ["#d93b4a", "⚔"],
  creature: ["#d9603b", "●"],
  food: ["#6a9a2b", "✿"],
  node: ["#9a5bd9", "✦"],
  start: ["#2f9e6e", "⚑"],
};

const loose = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");

export const idOf = (path: string): string =>
  (path.split("/").at(-1) ?? "").replace(/\.[^.]*$/, "").replace(/\s+/g, "_");

export function kindOf({ names: [name = ""], door }: Placement): { kind: string; id: string; source?: Source } {
  if (door) return { kind: "door", id: "" };
  for (const kind of Object.keys(MARKS)) {
    const found = workspace.project?.names[kind]?.find(({ id }) => loose(id) === loose(name));
    if (found) return { kind, ...found };
  }
  return { kind: loose(name) === "start" ? "start" : "character", id: name };
}

export const describe = ({ names, door }: Placement): string =>
  door ? `To ${[door.to, ...(door.at ?? [])].join(" ")}` : names.join(", ");

const escaped = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

/** An id for a name, which nothing has yet. */
function freshId(name: string): string {
  const stem =
    name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "_")
      .replace(/^_|_$/g, "") || "thing";
  const drafts = workspace.documents.drafts.map(({ text }) => text).join("");
  const known = new Set(Object.values(workspace.project?.names ?? {}).flatMap((all) => all.map(({ id }) => loose(id))));
  for (let count = 1; ; count++) {
    const id = count === 1 ? stem : `${stem}_${count}`;
    if (!known.has(loose(id)) && !drafts.includes(` id="${id}"`)) return id;
  }
}

/** It goes at the end of the file that has others of its kind, as a draft. */
async function define(kind: string, attributes: Record<string, string>, inside: string): Promise<void> {
  const { project, documents } = workspace;
  const paths = [project?.names[kind]?.at(-1)?.source[0] ?? "", "world.xml", ...Object.keys(project?.files ?? {})];
  const document = await documents.load(
    paths.find((path) => path.endsWith(".xml") && project?.files[path]) ?? "world.xml",
  );
  const [text, given] = [document.text || "<game>\n</game>\n", Object.entries(attributes).filter(([, value]) => value)];
  const opening = `<${kind}${given.map(([name, value]) => ` ${name}="${escaped(value)}"`).join("")}`;
  const end = text.lastIndexOf("</game>");
  if (end < 0) throw new Error(`${document.path} has no </game> to put it before.`);
  const element = inside ? `${opening}>${inside}</${kind}>` : `${opening}/>`;
  documents.edit(document, `${text.slice(0, end)}  ${element}\n${text.slice(end)}`);
}

const prose = (words: string): string => `<text>${escaped(words).replace(/[{}\\]/g, "\\$&")}</text>`;

/** Gives the new character's id. With dialogue, their words start a node in the map's own Yarn file. */
export async function newCharacter(map: string, name: string, sprite: string, words: string): Promise<string> {
  const [id, { project, documents }] = [freshId(name), workspace];
  const node = project?.systems.includes("dialogue") ? `${id}_talk` : "";
  await define("character", { id, name, sprite, node }, node ? "" : prose(words));
  if (node) {
    const document = await documents.load(`dialogue/${idOf(map)}.yarn`);
    const line = `${name}: ${words}`.replace(/[\\{}<>#[\]/]/g, "\\$&");
    documents.edit(document, `${document.text.trimEnd()}\n\ntitle: ${node}\n---\n${line}\n===\n`.trimStart());
  }
  return id;
}

export async function newTrigger(name: string, words: string, isOnce: boolean): Promise<string> {
  const id = freshId(name);
  await define("trigger", { id, name, once: isOnce ? "true" : "" }, prose(words));
  return id;
}
