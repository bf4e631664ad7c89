/** The side of the map editor: the tiles to paint with, and the things to put down. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TILE } from "../../walk/tiles";
import { workspace } from "../workspace";
import type { Board } from "./board";
import { type Stock, stockOf } from "./dialogs";
import { idOf, MARKS } from "./things";

function Swatch({ board, stamp }: { board: Board; stamp: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    pen?.clearRect(0, 0, TILE, TILE);
    if (pen) board.tiles.stamp(pen, stamp, 0, [0, 0, TILE, TILE]);
  }, [board, stamp]);
  return <canvas ref={canvas} width={TILE} height={TILE} />;
}

export function Palette({
  board,
  tile,
  choose,
}: {
  board: Board;
  tile: number;
  choose: (tile: number) => void;
}): JSX.Element {
  const { map, lettering } = board.reading;
  return (
    <div class="palette">
      {lettering?.legend.map(([letter, stamp, isOpen], at) => {
        const name = `${idOf(map.sheets[map.stamps[stamp]?.frames[0]?.sheet ?? 0]?.image ?? "")}${isOpen ? "" : ", blocks the way"}`;
        return (
          <button
            key={letter}
            type="button"
            class={isOpen ? "" : "solid"}
            title={name}
            aria-label={name}
            aria-pressed={at === tile}
            onClick={() => choose(at)}
          >
            <Swatch board={board} stamp={stamp} />
          </button>
        );
      })}
    </div>
  );
}

export const LOADING_ZONE: Stock = { names: [], sprite: null, door: { to: "", at: null } };
export type Maker = "character" | "trigger" | "enemies";

export function Things({
  stock,
  choose,
  make,
}: {
  stock?: Stock;
  choose: (stock: Stock) => void;
  make: (kind: Maker) => void;
}): JSX.Element {
  const names = workspace.project?.names ?? {};
  const offer = (label: string, kind: string, own: Stock): JSX.Element => (
    <button
      key={label}
      type="button"
      style={{ "--mark": MARKS[kind]?.[0] }}
      aria-pressed={JSON.stringify(own) === JSON.stringify(stock)}
      onClick={() => choose(own)}
    >
      {label}
    </button>
  );
  const maker = (label: string, kind: Maker): JSX.Element => (
    <button
      type="button"
      style={{ "--mark": MARKS[kind === "enemies" ? "enemy" : kind]?.[0] }}
      onClick={() => make(kind)}
    >
      {label}
    </button>
  );
  const kinds = Object.keys(MARKS).filter((kind) => !["enemy", "node"].includes(kind) && names[kind]?.length);
  return (
    <div class="things">
      <div>
        {offer("Loading zone", "door", LOADING_ZONE)}
        {maker("New character…", "character")}
        {maker("New trigger…", "trigger")}
        {names.enemy?.length ? maker("Enemies…", "enemies") : null}
        {offer("Start", "start", stockOf(["start"]))}
      </div>
      {kinds.map((kind) => [
        <h2 key={`${kind} heading`}>{kind}</h2>,
        <div key={kind}>{names[kind]?.map(({ id }) => offer(id, kind, stockOf([id])))}</div>,
      ])}
    </div>
  );
}
