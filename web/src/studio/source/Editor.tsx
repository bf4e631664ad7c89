/** CodeMirror on one document, with the engine's diagnostics as one types. */

import { acceptCompletion } from "@codemirror/autocomplete";
import { indentWithTab } from "@codemirror/commands";
import { forceLinting, linter, lintGutter, type Diagnostic as Mark } from "@codemirror/lint";
import { EditorState, StateEffect, type Text } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ask, type Diagnostic, type Project } from "../api";
import type { Document } from "../documents";
import { workspace } from "../workspace";
import { colours, endingOf, languageOf } from "./languages";
import { completeNames } from "./names";

const LINT_DELAY_MS = 300;
const recheck = StateEffect.define<null>();
/** Each keeps its cursor and its history while another file is in front. */
const states = new WeakMap<Document, EditorState>();

function markOf(text: Text, { severity, line, column, message }: Diagnostic): Mark {
  const own = text.line(Math.min(line, text.lines));
  const start = [...own.text].slice(0, column - 1).join("").length;
  const length = /^[$\w./-]+/.exec(own.text.slice(start))?.[0].length ?? 1;
  return { from: own.from + start, to: Math.min(own.to, own.from + start + length), severity, message };
}

function stateOf(document: Document, project: Project, found: (all: Diagnostic[] | undefined) => void): EditorState {
  const { path } = document;
  const lint = async ({ state }: EditorView): Promise<Mark[]> => {
    const drafts = workspace.documents.drafts.map(({ path, text }) => [path, text]);
    const own =
      drafts.length > 0
        ? await ask<Diagnostic[]>("lint", { drafts: Object.fromEntries(drafts) }).catch(() => [])
        : undefined;
    found(own);
    return (own ?? workspace.diagnostics).filter(({ file }) => file === path).map((one) => markOf(state.doc, one));
  };
  const names = [{ autocomplete: completeNames(endingOf(path)) }];
  const extensions = [
    basicSetup,
    keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab]),
    colours,
    languageOf(path, project),
    EditorState.languageData.of(() => names),
    EditorState.readOnly.of(/\.t[ms][xj]$/i.test(path)),
    project.maps.includes(path) ? [] : EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": path, tabindex: "0" }),
    lintGutter(),
    linter(lint, {
      delay: LINT_DELAY_MS,
      needsRefresh: ({ transactions }) => transactions.some(({ effects }) => effects.some((one) => one.is(recheck))),
    }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      states.set(document, state);
      if (docChanged) workspace.documents.edit(document, state.doc.toString());
    }),
  ];
  return EditorState.create({ doc: document.text, extensions });
}

/** Replaces only what differs, so that the cursor stays where it is. */
function catchUp(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  let [from, tail] = [0, 0];
  while (from < old.length && old[from] === text[from]) from++;
  while (tail < Math.min(old.length, text.length) - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  view.dispatch({ changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) } });
}

interface Props {
  document: Document;
  project: Project;
  /** Is told what is wrong with the drafts, or that there are none. */
  found: (all: Diagnostic[] | undefined) => void;
}

export function Editor({ document, project, found }: Props): JSX.Element {
  const [parent, view] = [useRef<HTMLDivElement>(null), useRef<EditorView | undefined>(undefined)];
  const { shown, report, tab } = workspace;
  useLayoutEffect(() => {
    const state = states.get(document) ?? stateOf(document, project, found);
    view.current = new EditorView({ state, parent: parent.current ?? undefined });
    return () => view.current?.destroy();
  }, [document]);
  useLayoutEffect(
    () => void (view.current && tab === "Source" && catchUp(view.current, document.text)),
    [document, document.text, tab],
  );
  useLayoutEffect(() => {
    view.current?.dispatch({ effects: recheck.of(null) });
    if (view.current) forceLinting(view.current);
  }, [document, project, report]);
  useLayoutEffect(() => {
    const text = view.current?.state.doc;
    if (!text || !shown.line || shown.path !== document.path) return;
    const anchor = text.line(Math.min(shown.line, text.lines)).from;
    view.current?.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    view.current?.focus();
  }, [document, shown]);
  return <div ref={parent} class="editor" />;
}
