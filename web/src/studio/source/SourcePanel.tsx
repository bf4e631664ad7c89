/** The game's files, the one that is being edited, and what is wrong. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Diagnostic } from "../api";
import { isDraft } from "../documents";
import { Field, Form, Problems, Tool } from "../parts";
import { useWorkspace, workspace } from "../workspace";
import { Editor } from "./Editor";
import { endingOf } from "./languages";

const STARTS: Record<string, string> = {
  xml: "<game>\n</game>\n",
  yarn: "title: NewNode\n---\n\n===\n",
  play: "@seed 1\n",
};

async function create(path: string): Promise<void> {
  const document = await workspace.documents.load(path);
  if (document.base.version === null && !document.text)
    workspace.documents.edit(document, STARTS[endingOf(path)] ?? "");
  workspace.change({ shown: { path } });
}

export function SourcePanel(): JSX.Element {
  const { project, shown, documents, diagnostics } = useWorkspace();
  const [drafted, setDrafted] = useState<Diagnostic[]>();
  const [[filter, setFilter], [isAdding, setAdding]] = [useState(""), useState(false)];
  useEffect(() => void documents.load(shown.path).catch(workspace.complain), [shown]);
  const [document, problems] = [
    documents.open.get(shown.path),
    (documents.drafts.length > 0 && drafted) || diagnostics,
  ];
  const all = new Set([...Object.keys(project?.files ?? {}), ...documents.drafts.map(({ path }) => path)]);
  const folders = new Map<string, string[]>([["", []]]);
  for (const path of [...all].sort().filter((path) => path.toLowerCase().includes(filter.toLowerCase()))) {
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    folders.set(folder, [...(folders.get(folder) ?? []), path]);
  }
  const isArt = (paths: string[]): boolean => paths.every((path) => /\.(svg|notes)$/i.test(path));
  const file = (path: string): JSX.Element => (
    <button
      key={path}
      type="button"
      class={problems.some(({ file, severity }) => file === path && severity === "error") ? "faulty" : ""}
      aria-current={path === shown.path}
      onClick={() => workspace.change({ shown: { path } })}
    >
      {path.split("/").at(-1)}
      {documents.drafts.some((draft) => draft.path === path) && " •"}
    </button>
  );
  return (
    <>
      <nav class="side files" aria-label="Files">
        <div class="bar">
          <input
            type="search"
            aria-label="Find a file"
            placeholder="Find a file…"
            onInput={(event) => setFilter(event.currentTarget.value)}
          />
          <Tool icon="plus" label="New file" use={() => setAdding(true)} />
        </div>
        {folders.get("")?.map(file)}
        {[...folders]
          .slice(1)
          .sort(([, one], [, other]) => Number(isArt(one)) - Number(isArt(other)))
          .map(([folder, paths]) => (
            <details key={folder} open={!isArt(paths) || filter !== "" || paths.includes(shown.path)}>
              <summary>{folder}</summary>
              {paths.map(file)}
            </details>
          ))}
      </nav>
      <div class="desk">
        <div class="bar">
          <code>{shown.path}</code>
          {document && isDraft(document) && (
            <button
              type="button"
              onClick={() => confirm(`Drop your edits to ${document.path}?`) && documents.takeTheirs(document)}
            >
              Drop my edits
            </button>
          )}
          {project?.maps.includes(shown.path) && (
            <button type="button" onClick={() => workspace.change({ tab: "Map", mapPath: shown.path })}>
              Open as a map
            </button>
          )}
        </div>
        {document && project ? (
          <Editor document={document} project={project} found={setDrafted} />
        ) : (
          <div class="editor" />
        )}
        {problems.length > 0 && <Problems all={problems} />}
      </div>
      {isAdding && (
        <Form title="New file" action="Create" submit={(field) => create(field("path"))} close={() => setAdding(false)}>
          <Field label="Path" name="path" placeholder="dialogue/inn.yarn" required />
        </Form>
      )}
    </>
  );
}
