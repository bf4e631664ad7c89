/** One map, with its tools. A map that is not a text map can be looked at and played from, and no more. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../grid/chart";
import type { Placement, Reading } from "../api";
import { type IconName, Tool } from "../parts";
import { workspace } from "../workspace";
import type { Board } from "./board";
import { Canvas, type Stroke } from "./Canvas";
import { NewCharacter, NewEnemies, NewTrigger, PickTarget, Resize, type Stock } from "./dialogs";
import type { Editing } from "./editing";
import { contains, resized } from "./plan";
import { LOADING_ZONE, type Maker, Palette, Things } from "./Shelves";
import { describe, idOf, kindOf } from "./things";

const TOOLS = [
  ["brush", "Brush", "b"],
  ["rectangle", "Rectangle", "r"],
  ["fill", "Fill", "f"],
  ["picker", "Picker", "i"],
  ["move", "Choose and move things", "v"],
  ["play", "Play from here", "p"],
] as const satisfies [IconName, string, string][];
const MAKERS = { character: NewCharacter, trigger: NewTrigger, enemies: NewEnemies };

type ToolName = (typeof TOOLS)[number][0];

interface Props {
  path: string;
  reading: Reading;
  editing?: Editing;
  /** The choice of a map. */
  children: ComponentChildren;
}

export function MapEditor({ path, reading, editing, children }: Props): JSX.Element {
  const [board, setBoard] = useState<Board>();
  const [tool, setTool] = useState<ToolName | Stock>(editing ? "brush" : "move");
  const [[tile, setTile], [shelf, setShelf]] = [useState(0), useState("Tiles")];
  const [[showsWalls, setShowsWalls], [chosenAt, setChosenAt]] = [useState(false), useState<Point>()];
  const [asked, setAsked] = useState<Maker | "resize" | Placement>();
  const status = useRef<HTMLSpanElement>(null);
  const placedAt = (at?: Point): Placement | undefined =>
    editing
      ? editing.placementAt(at)
      : reading.placements.find(({ tiles }) => tiles.some((own) => String(own) === String(at)));
  const [chosen, close] = [placedAt(chosenAt), (): void => setAsked(undefined)];
  const tools = TOOLS.filter(([name]) => editing || name === "move" || name === "play");

  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const isTyping =
        event.target instanceof Element && event.target.closest("input:not([type=checkbox]), select, dialog");
      if (workspace.tab !== "Map" || isTyping) return;
      const [key, isCommand] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
      if (isCommand && (key === "y" || (key === "z" && event.shiftKey))) editing?.redo();
      else if (isCommand && key === "z") editing?.undo();
      else if ((key === "delete" || key === "backspace") && chosen) editing?.place(chosen, undefined);
      else if (!isCommand) setTool(tools.find((own) => own[2] === key)?.[0] ?? (key === "escape" ? "move" : tool));
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  const play = async (at: Point): Promise<void> => {
    await workspace.saveAndLoad();
    await workspace.direct({ console: `goto ${idOf(path)} ${at.join(" ")}` });
  };
  const putDown = (old: Placement | undefined, placement: Placement): void => {
    editing?.place(old, placement);
    setChosenAt(placement.tiles[0]);
    setTool("move");
  };
  const press = (at: Point, board: Board): Stroke | undefined => {
    if (tool === "play") play(at);
    else if (tool === "move") {
      const placement = placedAt(at);
      setChosenAt(placement && at);
      if (placement) return editing?.move(board, placement, setChosenAt);
    } else if (tool === "picker") {
      setTile(editing?.plan.rows[at[1]]?.[at[0]] ?? 0);
      setTool("brush");
    } else if (typeof tool === "string") return editing?.paint(board, at, tool, tile);
    else
      return {
        lift: () =>
          tool === LOADING_ZONE ? setAsked({ ...tool, tiles: [at] }) : putDown(undefined, { ...tool, tiles: [at] }),
      };
  };
  const point = (at?: Point): void => {
    const placement = placedAt(at);
    const parts = at
      ? [at.join(" "), board?.isWalkable(at) ? "" : "blocked", placement ? describe(placement) : ""]
      : [];
    status.current?.replaceChildren(parts.filter(Boolean).join(" · "));
  };
  const resize = (size: Point): void => {
    const plan = editing && resized(editing.plan, size, tile);
    const lost = plan?.placements.find(({ tiles }) => tiles.some((at) => !contains(plan, at)));
    if (lost)
      throw new Error(
        `${describe(lost)}, at ${lost.tiles[0]?.join(" ")}, would be off the map. Move or remove it first.`,
      );
    if (plan) editing.commit(plan);
  };
  const Making = typeof asked === "string" && asked !== "resize" ? MAKERS[asked] : undefined;
  const source = chosen && kindOf(chosen).source;
  const size = editing ? [editing.plan.width, editing.plan.rows.length] : [reading.map.width, reading.map.height];

  return (
    <>
      <div class="side">
        {children}
        {editing ? (
          <div class="choices">
            {["Tiles", "Things"].map((own) => (
              <button key={own} type="button" aria-pressed={own === shelf} onClick={() => setShelf(own)}>
                {own}
              </button>
            ))}
          </div>
        ) : (
          <p>
            This map is not a text map, so it is shown read-only. Edit it in Tiled, and it reloads here when you save.
          </p>
        )}
        {editing && board && shelf === "Tiles" && (
          <Palette
            board={board}
            tile={tile}
            choose={(tile) => [setTile(tile), setTool(tool === "rectangle" || tool === "fill" ? tool : "brush")]}
          />
        )}
        {editing && shelf === "Things" && (
          <Things stock={typeof tool === "string" ? undefined : tool} choose={setTool} make={setAsked} />
        )}
      </div>
      <div class="easel">
        <div class="bar">
          {tools.map(([name, label, key]) => (
            <Tool
              key={name}
              icon={name}
              label={`${label} (${key.toUpperCase()})`}
              isOn={tool === name}
              use={() => setTool(name)}
            />
          ))}
          <hr />
          <Tool icon="undo" label="Undo" isOff={!editing?.past.length} use={() => editing?.undo()} />
          <Tool icon="redo" label="Redo" isOff={!editing?.future.length} use={() => editing?.redo()} />
          <hr />
          <Tool icon="minus" label="Zoom out" use={() => board?.step(-1)} />
          <Tool icon="plus" label="Zoom in" use={() => board?.step(1)} />
          <Tool icon="fit" label="Show all of it" use={() => board?.fit()} />
          <label>
            <input type="checkbox" checked={showsWalls} onChange={() => setShowsWalls(!showsWalls)} /> Walkability
          </label>
          <button type="button" disabled={!editing} title="Resize" onClick={() => setAsked("resize")}>
            {size.join(" × ")}
          </button>
        </div>
        <Canvas
          {...{ reading, press, point }}
          dress={(own) => {
            Object.assign(own, { settled: editing?.plan, showsWalls }, own.draft ? {} : { chosen: chosen && chosenAt });
            setBoard(own);
          }}
        />
        <div class="bar foot">
          {typeof tool !== "string" && (
            <b>Choose a tile for {tool.door ? "the loading zone" : tool.names.join(", ")}.</b>
          )}
          {typeof tool === "string" && chosen && (
            <>
              <b>{describe(chosen)}</b>
              {source && (
                <button type="button" onClick={() => workspace.reveal(source)}>
                  Open its definition
                </button>
              )}
              {editing && chosen.door && (
                <button type="button" onClick={() => setAsked(chosen)}>
                  Change its target…
                </button>
              )}
              {editing && (
                <button type="button" onClick={() => editing.place(chosen, undefined)}>
                  Remove
                </button>
              )}
            </>
          )}
          <span ref={status} class="where" />
        </div>
      </div>
      {asked === "resize" && <Resize size={size as Point} resize={resize} close={close} />}
      {Making && <Making map={path} sprites={Object.values(reading.sprites)} made={setTool} close={close} />}
      {typeof asked === "object" && (
        <PickTarget
          from={path}
          door={asked.door}
          close={close}
          picked={(door) =>
            putDown(
              editing?.plan.placements.find((own) => own === asked),
              { ...asked, door },
            )
          }
        />
      )}
    </>
  );
}
