/** The running game, with its state and the ways to put it somewhere. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask } from "./api";
import { Tool, Words } from "./parts";
import { useWorkspace } from "./workspace";

export function Preview(): JSX.Element {
  const workspace = useWorkspace();
  const { playing, project } = workspace;
  const [said, setSaid] = useState<string[]>([]);
  const playthroughs = Object.keys(project?.files ?? {}).filter((path) => path.endsWith(".play"));
  const order = (typed: string): Promise<void> =>
    ask<string[]>("preview", { console: typed }).then(setSaid, (error: Error) => setSaid([error.message]));
  const start = (select: HTMLSelectElement): void => {
    const chosen = select.value;
    select.value = "";
    workspace.direct(playthroughs.includes(chosen) ? { playthrough: chosen } : { console: `goto ${chosen}` });
  };
  return (
    <aside class="preview" aria-label="Preview">
      <div class="bar">
        <Tool icon="restart" label="Restart the preview" use={() => workspace.direct("restart")} />
        <select aria-label="Play from" onChange={(event) => start(event.currentTarget)}>
          <option value="">Play from…</option>
          <optgroup label="The end of a playthrough">
            {playthroughs.map((path) => (
              <option key={path}>{path}</option>
            ))}
          </optgroup>
          <optgroup label="A place">
            {project?.names.place?.map(({ id }) => (
              <option key={id}>{id}</option>
            ))}
          </optgroup>
        </select>
        <span class="where">
          at <code>{[playing?.place, ...(playing?.at ?? [])].join(" ")}</code>
        </span>
      </div>
      {playing && (
        <iframe key={project?.files["game.ini"]} title="The game" src={`/play/${encodeURIComponent(playing.id)}/`} />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else that takes the focus */}
      <div class="state" tabIndex={0}>
        <h2>Items</h2>
        <p class="chips items">
          {playing?.items.map(([id, count]) => (
            <span key={id}>{count === 1 ? id : `${id} × ${count}`}</span>
          ))}
        </p>
        <h2>Variables</h2>
        <p class="chips variables">
          {playing?.variables.map(([name, value]) => (
            <span key={name}>
              ${name} <b>{value}</b>
            </span>
          ))}
        </p>
        <h2>Events that have fired</h2>
        <p class="chips">
          {playing?.fired.map((id) => (
            <span key={id}>{id}</span>
          ))}
        </p>
      </div>
      <form
        class="ask"
        onSubmit={(event) => {
          event.preventDefault();
          order(String(new FormData(event.currentTarget).get("typed")));
          event.currentTarget.reset();
        }}
      >
        <div role="log">
          {said.map((line) => (
            <p key={line}>
              <Words text={line} />
            </p>
          ))}
        </div>
        <input
          name="typed"
          aria-label="Console"
          placeholder="why EVENT, give ITEM, goto PLACE, eval …"
          autocomplete="off"
          required
        />
      </form>
    </aside>
  );
}
