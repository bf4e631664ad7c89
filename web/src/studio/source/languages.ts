/** Highlighting for each kind of file that a game has. */

import { xml } from "@codemirror/lang-xml";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import type { Project } from "../api";

/** The first that fits names the token. One that starts with `^` fits only at the start of a line's words. */
type Rules = [RegExp, string][];

const VALUES: Rules = [
  [/\$\w+/, "variableName"],
  [/"(?:[^"\\]|\\.)*"/, "string"],
  [/\d+(?:\.\d+)?\b/, "number"],
];

const COMMAND: Rules = [[/(?<=<<)\s*\w+|<<|>>/, "keyword"], [/(?:and|or|not|to|true|false)\b/, "keyword"], ...VALUES];

const RULES: Record<string, Rules> = {
  yarn: [
    [/\/\/.*/, "comment"],
    [/^(?:---|===)/, "meta"],
    [/^(?:title|tags|when|position):.*/, "heading"],
    [/^(?:->|=>|\\\w+)/, "keyword"],
    [/^[^\s:<{#][^:<{#]{0,40}:(?= )/, "propertyName"],
    [/\{[^}]*\}/, "variableName"],
    [/\[[^\]]*\]|#\S+/, "meta"],
  ],
  ini: [
    [/^[;#].*/, "comment"],
    [/^\[.*\]/, "heading"],
    [/^[^=]+(?==)/, "propertyName"],
  ],
  play: [[/^[;#].*/, "comment"], [/^@\w+/, "keyword"], ...VALUES],
  po: [
    [/^#.*/, "comment"],
    [/^msg\w+/, "keyword"],
    [/\{[^}]*\}/, "variableName"],
  ],
  notes: [[/^[;#].*/, "comment"], [/^[a-z]+\b/, "keyword"], ...VALUES],
};

function byRules(rules: Rules, hasCommands: boolean): Extension {
  const sticky = (rules: Rules): Rules =>
    rules.map(([pattern, token]) => [new RegExp(pattern.source.replace(/^\^/, "(?<=^\\s*)"), "y"), token]);
  const [plain, command] = [sticky(rules), sticky(COMMAND)];
  return StreamLanguage.define({
    token(stream) {
      const opened = stream.string.lastIndexOf("<<", stream.pos);
      const closed = stream.string.indexOf(">>", opened);
      const isInCommand = hasCommands && opened >= 0 && (closed < 0 || stream.pos <= closed);
      if (stream.eatSpace()) return null;
      for (const [pattern, token] of isInCommand ? command : plain) {
        pattern.lastIndex = stream.pos;
        if (!pattern.test(stream.string) || pattern.lastIndex === stream.pos) continue;
        stream.pos = pattern.lastIndex;
        return token;
      }
      if (!stream.eatWhile(/\w/)) stream.next();
      return null;
    },
  });
}

/** Elements of one name are offered as one, with all that any of them can hold. */
function definitions({ shapes, definitions }: Project): Extension {
  const named = (positions: number[]): string[] => [...new Set(positions.flatMap((at) => shapes[at]?.name ?? []))];
  const elements = [...new Set(shapes.map(({ name }) => name))].map((name) => {
    const own = shapes.filter((shape) => shape.name === name);
    const attributes = [...new Set(own.flatMap(({ required, optional }) => [...required, ...optional]))];
    return { name, attributes, children: named(own.flatMap(({ children }) => children)) };
  });
  return xml({ elements: [{ name: "game", top: true, children: named(definitions) }, ...elements] });
}

export const endingOf = (path: string): string => path.split(".").at(-1)?.toLowerCase() ?? "";

export function languageOf(path: string, project: Project): Extension {
  const [ending, rules] = [endingOf(path), RULES[endingOf(path)]];
  if (rules) return byRules(rules, ending === "yarn");
  return ending === "xml" ? definitions(project) : ["svg", "tmx", "tsx"].includes(ending) ? xml() : [];
}

export const colours = syntaxHighlighting(
  HighlightStyle.define([
    { tag: [tags.tagName, tags.keyword], color: "var(--violet)" },
    { tag: [tags.attributeName, tags.propertyName], color: "var(--blue)" },
    { tag: [tags.attributeValue, tags.string], color: "var(--good)" },
    { tag: [tags.variableName, tags.number, tags.character], color: "var(--accent)" },
    { tag: [tags.comment, tags.meta, tags.angleBracket], color: "var(--quiet)" },
    { tag: tags.heading, color: "var(--accent)", fontWeight: "bold" },
  ]),
);
