/** Chooses a map, and has it read again whenever its text has changed outside its editor. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Document } from "../documents";
import { Empty, Problems, Tool, Words } from "../parts";
import { useWorkspace, workspace } from "../workspace";
import { type Read, readMap } from "./Canvas";
import { legendPath, mapPaths, NewMap } from "./dialogs";
import { Editing } from "./editing";
import { MapEditor } from "./MapEditor";
import { originalOf } from "./plan";
import { idOf } from "./things";

interface Opened extends Read {
  revision?: number;
  editing?: Editing;
}

/** Each keeps what can be undone while another map is in front. */
const opened = new WeakMap<Document, Opened>();

async function open(document: Document): Promise<void> {
  const [old, revision] = [opened.get(document), workspace.project?.revision];
  const isOwn = (): boolean => (old?.editing ?? old)?.text === document.text;
  if (isOwn() && old?.revision === revision) return;
  const read = await readMap(document.path, document.text);
  const { reading } = read;
  const hasSameTiles = String(reading?.lettering?.legend) === String(old?.reading?.lettering?.legend);
  if (read.text !== document.text && !(isOwn() && hasSameTiles)) return open(document);
  const editing = isOwn() && hasSameTiles ? old?.editing : undefined;
  const fresh =
    editing || !reading?.lettering
      ? undefined
      : new Editing(document, originalOf(read.text, reading, reading.lettering));
  opened.set(document, { ...read, revision, editing: editing ?? fresh });
  // A map that has been opened is saved as the editor would write it.
  fresh?.commit(fresh.plan);
  workspace.notify();
}

export function MapPanel(): JSX.Element {
  const { project, documents, tab, playing } = useWorkspace();
  const [isAdding, setAdding] = useState(false);
  const paths = mapPaths();
  if (!paths.includes(workspace.mapPath ?? ""))
    workspace.mapPath = paths.find((path) => idOf(path) === playing?.place) ?? paths[0];
  const path = workspace.mapPath;
  const document = documents.open.get(path ?? "");
  useEffect(() => {
    if (path && tab === "Map") documents.load(path).then(open).catch(workspace.complain);
  }, [path, tab, project, document?.text]);

  const [shown, canAdd] = [document && opened.get(document), legendPath() !== undefined];
  const choice = (
    <div class="bar">
      <select
        aria-label="Map to edit"
        value={path}
        onChange={(event) => workspace.change({ mapPath: event.currentTarget.value })}
      >
        {paths.map((path) => (
          <option key={path} value={path}>
            {idOf(path)}
          </option>
        ))}
      </select>
      <Tool
        icon="plus"
        label={canAdd ? "New map" : "A new map needs a tiles.txt"}
        isOff={!canAdd}
        use={() => setAdding(true)}
      />
    </div>
  );
  return (
    <>
      {path && shown?.reading && (
        <MapEditor key={path} path={path} reading={shown.reading} editing={shown.editing}>
          {choice}
        </MapEditor>
      )}
      {!shown?.reading && (path || canAdd) && <div class="side">{choice}</div>}
      {shown && !shown.reading && (
        <Empty title="This map cannot be read">
          <Problems all={shown.diagnostics} />
        </Empty>
      )}
      {!path && (
        <Empty title="This game has no tile maps">
          <p>
            <Words text="They need `overworld` among the `systems` in game.ini, and a `maps/tiles.txt`. `talewright new DIR --template rpg` writes a game that has both." />
          </p>
        </Empty>
      )}
      {isAdding && <NewMap close={() => setAdding(false)} />}
    </>
  );
}
