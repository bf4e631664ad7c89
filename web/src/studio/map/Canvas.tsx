/** A map on a canvas that can be dragged and zoomed, and that tells its owner which tiles are pressed. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../grid/chart";
import { ask, type Diagnostic, type Reading } from "../api";
import { workspace } from "../workspace";
import { Board } from "./board";

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export interface Read {
  text: string;
  diagnostics: Diagnostic[];
  reading?: Reading;
}

export const readMap = async (path: string, text: string): Promise<Read> => ({
  text,
  ...(await ask<Omit<Read, "text">>("map", { path, text })),
});

/** What follows a press, until it is let go. */
export interface Stroke {
  drag?(to: Point): void;
  lift?(): void;
}

interface Props {
  reading: Reading;
  /** Is given the board once its pictures have come, and after each drawing of its owner. */
  dress: (board: Board) => void;
  press: (at: Point, board: Board) => Stroke | undefined;
  point?: (at: Point | undefined) => void;
}

export function Canvas({ reading, dress, press, point }: Props): JSX.Element {
  const [canvas, stroke] = [useRef<HTMLCanvasElement>(null), useRef<Stroke | undefined>(undefined)];
  const [board, setBoard] = useState<Board>();
  useEffect(() => {
    let isCurrent = true;
    if (canvas.current) {
      Board.of(canvas.current, reading).then((next) => {
        if (!isCurrent) return;
        if (board) Object.assign(next, { zoom: board.zoom, corner: board.corner });
        else next.fit();
        setBoard(next);
      }, workspace.complain);
    }
    return () => {
      isCurrent = false;
    };
  }, [reading]);
  useLayoutEffect(() => {
    if (board?.reading === reading) dress(board);
    board?.redraw();
  });
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(() => board?.redraw());
    if (canvas.current) watcher.observe(canvas.current);
    return () => watcher.disconnect();
  }, [board]);

  const isOn = (at: Point): boolean => at.every((part, axis) => part >= 0 && part < (board?.size[axis] ?? 0));
  const aim = (at: Point | undefined): void => {
    if (!board || String(at) === String(board.cursor)) return;
    board.cursor = at && isOn(at) ? at : undefined;
    board.redraw();
    point?.(board.cursor);
    if (at) stroke.current?.drag?.(at);
  };
  const lift = (): void => {
    stroke.current?.lift?.();
    stroke.current = undefined;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [step, at]: [Point | undefined, Point] = [ARROWS[event.key], board?.cursor ?? [0, 0]];
    if (!board || !(step || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (step) {
      const next: Point = [at[0] + step[0], at[1] + step[1]];
      if (isOn(next)) aim(next);
    } else press(at, board)?.lift?.();
  };
  return (
    <canvas
      ref={canvas}
      class="board"
      tabIndex={0}
      aria-label="The map. Arrow keys move the cursor, and Enter uses the tool."
      onKeyDown={onKeyDown}
      onContextMenu={(event) => event.preventDefault()}
      onPointerDown={(event) => {
        const at = board?.tileAt([event.offsetX, event.offsetY]);
        event.currentTarget.setPointerCapture(event.pointerId);
        if (board && at && event.button === 0 && isOn(at)) stroke.current = press(at, board) ?? {};
      }}
      onPointerMove={(event) => {
        if (event.buttons && !stroke.current) board?.pan(-event.movementX, -event.movementY);
        else aim(board?.tileAt([event.offsetX, event.offsetY]));
      }}
      onPointerUp={lift}
      onPointerCancel={lift}
      onPointerLeave={() => aim(undefined)}
      onWheel={(event) => {
        event.preventDefault();
        if (event.ctrlKey || event.metaKey) board?.step(event.deltaY > 0 ? -1 : 1, [event.offsetX, event.offsetY]);
        else board?.pan(event.deltaX, event.deltaY);
      }}
    />
  );
}
