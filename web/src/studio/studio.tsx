/** The studio's page: one bar, one panel in front, and the preview beside it. */

import { type JSX, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { recall, remember } from "../storage";
import { Balance } from "./Balance";
import { Story } from "./graph/Story";
import { MapPanel } from "./map/MapPanel";
import { Preview } from "./Preview";
import { Proof, standing } from "./Proof";
import { Tool, Words } from "./parts";
import { SourcePanel } from "./source/SourcePanel";
import { TABS, type Tab, useWorkspace, workspace } from "./workspace";
import "./studio.css";
import "./map/map.css";
import "./graph/graph.css";
import "./source/source.css";

const SCHEME_KEY = "talewright:studio:scheme";
const PANELS: Record<Tab, () => JSX.Element> = { Map: MapPanel, Story, Source: SourcePanel, Proof, Balance };

function flipScheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
  remember(SCHEME_KEY, style.colorScheme);
}

function Warnings(): JSX.Element {
  const { documents, isCutOff, notice } = workspace;
  return (
    <div class="warnings" role="alert">
      {isCutOff && <p>The studio's server has stopped. Your drafts are kept, and you can save once it runs again.</p>}
      {documents.isUnkept && <p>This browser will not keep drafts, so save before you close this page.</p>}
      {notice && (
        <p>
          <Words text={notice} />
        </p>
      )}
      {documents.drafts
        .filter(({ theirs }) => theirs)
        .map((document) => (
          <div key={document.path}>
            <code>{document.path}</code> has {document.theirs?.version ? "changed on" : "gone from the"} disk, and you
            have edits of your own.
            <button type="button" onClick={() => documents.keepMine(document).catch(workspace.complain)}>
              Keep mine
            </button>
            <button type="button" onClick={() => documents.takeTheirs(document)}>
              Take the disk's
            </button>
            <details>
              <summary>Show the disk's</summary>
              <pre>{document.theirs?.text}</pre>
            </details>
          </div>
        ))}
    </div>
  );
}

function Studio(): JSX.Element | null {
  const { project, tab, documents, isPreviewOpen } = useWorkspace();
  // A panel that has been opened stays, so that it keeps its place and what can be undone in it.
  const [opened] = useState(new Set<Tab>());
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.key !== "s") return;
      event.preventDefault();
      workspace.save();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
  if (!project || !tab) return null;
  opened.add(tab);
  const [[verdict, words], { drafts }] = [standing(), documents];
  return (
    <>
      <header>
        <h1>{project.title}</h1>
        <nav aria-label="Panels">
          {TABS.map((own) => (
            <button key={own} type="button" aria-current={own === tab} onClick={() => workspace.change({ tab: own })}>
              {own}
            </button>
          ))}
        </nav>
        <button type="button" class="verdict" data-verdict={verdict} onClick={() => workspace.change({ tab: "Proof" })}>
          <span role="status">{words}</span>
        </button>
        <button
          type="button"
          class={drafts.length > 0 ? "save main" : "save"}
          title={drafts.map(({ path }) => path).join("\n") || "Ctrl+S"}
          onClick={() => workspace.save()}
        >
          Save{drafts.length > 0 && ` ${drafts.length} file${drafts.length > 1 ? "s" : ""}`}
        </button>
        <button
          type="button"
          aria-pressed={isPreviewOpen}
          onClick={() => workspace.change({ isPreviewOpen: !isPreviewOpen })}
        >
          Preview
        </button>
        <Tool icon="theme" label="Light or dark" use={flipScheme} />
      </header>
      <Warnings />
      <main>
        {TABS.filter((own) => opened.has(own)).map((own) => {
          const Panel = PANELS[own];
          return (
            <section key={own} class={`panel ${own.toLowerCase()}`} aria-label={own} hidden={own !== tab}>
              <Panel />
            </section>
          );
        })}
        {isPreviewOpen && <Preview />}
      </main>
    </>
  );
}

document.documentElement.style.colorScheme = recall(SCHEME_KEY) ?? "";
workspace.follow();
render(<Studio />, document.getElementById("studio") ?? document.body);
