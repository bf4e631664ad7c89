/** The forms of the map editor. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Point } from "../../grid/chart";
import type { Placement } from "../api";
import { Field, Form } from "../parts";
import { workspace } from "../workspace";
import { Canvas, type Read, readMap } from "./Canvas";
import { originalOf } from "./plan";
import { idOf, newCharacter, newTrigger } from "./things";

const MOST_TILES = 4_000_000;

/** What is put down at the next click. */
export type Stock = Omit<Placement, "tiles">;

export const stockOf = (names: string[], sprite = ""): Stock => ({ names, sprite: sprite || null, door: null });

interface Closing {
  close: () => void;
}

export const mapPaths = (): string[] => {
  const drafted = workspace.documents.drafts.map(({ path }) => path).filter((path) => path.endsWith(".map"));
  return [...new Set([...(workspace.project?.maps ?? []), ...drafted])];
};

export const legendPath = (): string | undefined =>
  Object.keys(workspace.project?.files ?? {}).find((path) => /(^|\/)tiles\.txt$/i.test(path));

function Size({ size: [width, height] }: { size: Point }): JSX.Element {
  return (
    <div class="pair">
      <Field label="Width" name="width" type="number" min={1} max={4000} defaultValue={String(width)} required />
      <Field label="Height" name="height" type="number" min={1} max={4000} defaultValue={String(height)} required />
    </div>
  );
}

function sizeOf(field: (name: string) => string): Point {
  const size: Point = [Number(field("width")), Number(field("height"))];
  if (size[0] * size[1] > MOST_TILES) throw new Error("A map has at most 4,000,000 tiles.");
  return size;
}

export function NewMap({ close }: Closing): JSX.Element {
  const submit = async (field: (name: string) => string): Promise<void> => {
    const [{ documents, project }, legend, [width, height]] = [workspace, legendPath() ?? "", sizeOf(field)];
    const id = field("name").toLowerCase().replace(/\s+/g, "_");
    const taken = [...mapPaths().map(idOf), ...(project?.names.place?.map(({ id }) => id) ?? [])];
    if (!/^[\p{L}\p{N}_-]+$/u.test(id)) throw new Error("Use only letters, digits and spaces.");
    if (taken.some((other) => other.toLowerCase() === id)) throw new Error(`There is a place called ${id} already.`);
    const floor = /^[ \t]*(\S)[ \t]*\n+.+\n+[ \t]*(true|yes|1)\b/imu.exec((await documents.load(legend)).text)?.[1];
    if (!floor) throw new Error(`${legend} has no tile that can be walked on.`);
    const document = await documents.load(`${legend.slice(0, -"tiles.txt".length) || "maps/"}${id}.map`);
    documents.edit(document, `${width} ${height}\n\n${`${floor.repeat(width)}\n`.repeat(height)}`);
    workspace.change({ mapPath: document.path });
  };
  return (
    <Form title="New map" action="Create" submit={submit} close={close}>
      <Field label="Name" name="name" required />
      <Size size={[20, 15]} />
    </Form>
  );
}

export function Resize({ size, resize, close }: { size: Point; resize: (size: Point) => void } & Closing): JSX.Element {
  return (
    <Form title="Resize the map" action="Resize" submit={(field) => resize(sizeOf(field))} close={close}>
      <Size size={size} />
      <p>It changes at the right and the bottom. New ground has the tile that is chosen in the palette.</p>
    </Form>
  );
}

function Sprites({ inUse }: { inUse: string[] }): JSX.Element {
  const all = Object.keys(workspace.project?.pictures ?? {});
  const isInUse = (path: string): boolean => inUse.some((own) => path === own || path.endsWith(`/${own}`));
  const sheets = all.filter((path) => /(sprites?|people)\//.test(path));
  const examples = sheets.length > 0 ? sheets : all.filter(isInUse);
  const folders = new Set(examples.map((path) => path.slice(0, path.lastIndexOf("/"))));
  const likely = all.filter((path) => folders.size === 0 || folders.has(path.slice(0, path.lastIndexOf("/"))));
  return (
    <fieldset class="sprites">
      <legend>Sprite</legend>
      {likely.slice(0, 200).map((path, at) => (
        <label key={path} title={path}>
          <input type="radio" name="sprite" value={path} defaultChecked={at === 0} aria-label={path} />
          <img src={workspace.picture(path)} alt="" loading="lazy" />
        </label>
      ))}
    </fieldset>
  );
}

interface Making extends Closing {
  map: string;
  /** The sprites that others have. */
  sprites: string[];
  made: (stock: Stock) => void;
}

export function NewCharacter({ map, sprites, made, close }: Making): JSX.Element {
  const submit = async (field: (name: string) => string): Promise<void> =>
    made(stockOf([await newCharacter(map, field("name"), field("sprite"), field("words"))], field("sprite")));
  return (
    <Form title="New character" action="Create" submit={submit} close={close}>
      <Field label="Name" name="name" required />
      <Field label="What they say" name="words" required />
      <Sprites inUse={sprites} />
    </Form>
  );
}

export function NewTrigger({ made, close }: Making): JSX.Element {
  const submit = async (field: (name: string) => string): Promise<void> =>
    made(stockOf([await newTrigger(field("name"), field("words"), field("once") !== "")]));
  return (
    <Form title="New trigger" action="Create" submit={submit} close={close}>
      <Field label="Name" name="name" required />
      <Field label="What the player reads on stepping there" name="words" required />
      <label class="tick">
        <input type="checkbox" name="once" defaultChecked /> Only the first time
      </label>
    </Form>
  );
}

export function NewEnemies({ sprites, made, close }: Making): JSX.Element {
  const submit = (field: (name: string) => string): void => {
    const enemies = field("enemy").split(",").filter(Boolean);
    if (enemies.length === 0) throw new Error("Choose at least one enemy.");
    made(stockOf(enemies, field("sprite")));
  };
  return (
    <Form title="A group of enemies" action="Choose" submit={submit} close={close}>
      <div class="pair">
        {[1, 2, 3].map((number) => (
          <select key={number} name="enemy" aria-label={`Enemy ${number}`}>
            {number > 1 && <option value="">nobody</option>}
            {workspace.project?.names.enemy?.map(({ id }) => (
              <option key={id}>{id}</option>
            ))}
          </select>
        ))}
      </div>
      <Sprites inUse={sprites} />
    </Form>
  );
}

type Door = NonNullable<Placement["door"]>;

export function PickTarget({
  from,
  door,
  picked,
  close,
}: { from: string; door: Door | null; picked: (door: Door) => void } & Closing): JSX.Element {
  const paths = mapPaths();
  const [path, setPath] = useState(
    paths.find((path) => idOf(path) === door?.to) ?? paths.find((path) => path !== from) ?? from,
  );
  const [[read, setRead], [at, setAt]] = [useState<Read & { path: string }>(), useState(door?.at ?? undefined)];
  useEffect(() => {
    // The map that was chosen before may answer last.
    let isWanted = true;
    const open = async (): Promise<void> => {
      const answer = await readMap(path, (await workspace.documents.load(path)).text);
      if (isWanted) setRead({ path, ...answer });
    };
    open().catch(workspace.complain);
    return () => {
      isWanted = false;
    };
  }, [path]);
  const reading = read?.path === path ? read.reading : undefined;
  const submit = (): void => {
    if (!at) throw new Error("Choose a tile that can be walked on.");
    picked({ to: idOf(path), at });
  };
  return (
    <Form title="Where does it lead?" action="Link" isWide submit={submit} close={close}>
      <div class="bar">
        <select
          aria-label="Map to lead to"
          value={path}
          onChange={(event) => [setPath(event.currentTarget.value), setAt(undefined)]}
        >
          {paths.map((path) => (
            <option key={path} value={path}>
              {idOf(path)}
            </option>
          ))}
        </select>
        <span>{at ? `The player lands at ${at.join(" ")}.` : "Choose the tile where the player lands."}</span>
      </div>
      {reading && read ? (
        <Canvas
          key={path}
          reading={reading}
          dress={(board) => {
            board.settled ??= reading.lettering ? originalOf(read.text, reading, reading.lettering).plan : undefined;
            board.chosen = at;
          }}
          press={(tile, board) => void setAt(board.isWalkable(tile) ? tile : undefined)}
        />
      ) : (
        <p class="board">{read?.diagnostics[0]?.message}</p>
      )}
    </Form>
  );
}
