/** Completes the names that a game defines. */

import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { Project } from "../api";
import { workspace } from "../workspace";

/** The kind of thing that an attribute, a function or a command names, where its own name does not say. */
const KINDS: Record<string, string> = Object.fromEntries(
  Object.entries({
    item: "needs with has count charges lies give take use drop currency ammunition recharge",
    place: "to at found usable map start go goto load_map move back",
    event: "requires done call force",
    node: "jump detour visited visited_count",
    hero: "who playing be",
    action: "do",
    chest: "opened open",
    character: "talk join part in_party move_npc face",
    encounter: "encounters battle",
  }).flatMap(([kind, words]) => words.split(" ").map((word) => [word, kind])),
);
const PICTURES = ["image", "src", "sprite", "portrait", "cover", "lasting_image", "background", "icon"];
const EXPRESSIONS = ["if", "test", "present", "count", "expect", "set", "elseif", "declare"];
const YARN = [
  "if",
  "elseif",
  "else",
  "endif",
  "set",
  "declare",
  "jump",
  "detour",
  "return",
  "stop",
  "once",
  "endonce",
  "wait",
];

const offered = (labels: string[], type: string, detail?: string): Completion[] =>
  labels.map((label) => ({ label, type, detail }));

function ids(project: Project, kind: string): Completion[] {
  return offered(project.names[kind]?.map(({ id }) => id) ?? [], "constant", kind);
}

function choices(project: Project, ending: string, before: string): Completion[] {
  const variables = offered(
    project.variables.map((name) => `$${name}`),
    "variable",
  );
  const expression = [
    ...variables,
    ...project.functions.map((name) => ({ label: name, apply: `${name}(`, type: "function" })),
  ];
  const named = (word = ""): Completion[] => {
    if (PICTURES.includes(word)) return offered(Object.keys(project.pictures), "text");
    if (word === "var") return offered(project.variables, "variable");
    return EXPRESSIONS.includes(word) ? expression : ids(project, KINDS[word] ?? word);
  };
  const called = /(\w+)\(\s*["']?$/.exec(before)?.[1];
  if (called) return [...ids(project, KINDS[called] ?? called), ...variables];
  if (/\{[^}]*$/.test(before)) return expression;
  switch (ending) {
    case "xml":
      return /<set\b[^>]*\bto="[^"]*$/.test(before) ? expression : named(/(\w+)="[^"]*$/.exec(before)?.[1]);
    case "yarn":
      if (before.endsWith("<<"))
        return offered(
          [...new Set([...YARN, ...project.effects.flatMap((at) => project.shapes[at]?.name ?? [])])],
          "keyword",
        );
      return named(/<<\s*(\w+)\s[^>]*$/.exec(before)?.[1]);
    case "ini":
      return before.trim() ? named(/^\s*(\w+)\s*=/.exec(before)?.[1]) : offered(project.settings, "property");
    case "play":
      return named(/^@?(\w+)\s/.exec(before)?.[1]);
    default:
      return /^\d+[ |]\d+[ |]$/.test(before)
        ? ["character", "sign", "chest", "door", "trigger", "encounter", "place"].flatMap((kind) => ids(project, kind))
        : [];
  }
}

export function completeNames(ending: string): (context: CompletionContext) => CompletionResult | null {
  return (context) => {
    const [word, line, { project }] = [
      context.matchBefore(/[$\w./-]*/),
      context.state.doc.lineAt(context.pos),
      workspace,
    ];
    if (!word || !project) return null;
    const before = line.text.slice(0, word.from - line.from);
    if (!word.text && !context.explicit && !/(="|\(|<<)$/.test(before)) return null;
    const options = choices(project, ending, before);
    return options.length > 0 ? { from: word.from, options, validFor: /^[$\w./-]*$/ } : null;
  };
}
