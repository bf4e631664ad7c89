/** A grid panel, and the keys, clicks and touches that play it. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../billing";
import { type Game, panelsOf } from "../game";
import type { Grid, Heading, Scene } from "../protocol";
import type { Board } from "./board";
import { headingOf, type Point } from "./chart";
import { ARROWS, Menu, type Opening } from "./Menu";
import { Minimap } from "./Minimap";

/** A held key walks at about the pace of the figure. */
const REPEAT_MS = 140;
const SWIPE_PIXELS = 30;

export function GridPanel({ game, scene, grid }: { game: Game; scene: Scene; grid: Grid }): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const board = useBoard(game, stage);
  const last = useRef<{ heading?: Heading; at: number; pressed?: Point }>({ at: 0 });
  const [opening, setOpening] = useState<Opening>();
  const [aim] = panelsOf(scene, "aim");
  const things = panelsOf(scene, "list").flatMap((list) => (list.role === "things" ? list.entries : []));
  const isPlaying = grid.ways.length > 0;

  const step = (heading: Heading): void => {
    const way = grid.ways.find((way) => way.heading === heading);
    if (way) game.command(way.command);
    last.current = { heading, at: performance.now() };
  };

  const pickUp = (): void => {
    const only = things.length === 1 && things[0]?.command;
    if (only) game.command(only);
    else setOpening({ parts: ["pick"] });
  };

  useEffect(
    () =>
      game.watch((update) => {
        if (update?.kind === "refusal" && last.current.heading) board.current?.bump(last.current.heading);
        if (update?.kind === "scene") board.current?.show(update);
        last.current.heading = undefined;
      }),
    [game, board],
  );

  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const isElsewhere =
        event.target instanceof Element && event.target.closest("input, select, dialog, .popup, .options");
      if (isElsewhere || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || !isPlaying) return;
      const [heading, letter] = [ARROWS[event.key], event.key.toLowerCase()];
      if (heading && (!event.repeat || performance.now() - last.current.at > REPEAT_MS)) step(heading);
      else if (letter === "s" || letter === "p") setOpening({ parts: [letter === "s" ? "aim" : "pick"] });
      else if (!heading) return;
      event.preventDefault();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  const within = (event: MouseEvent): Point => {
    const { left = 0, top = 0 } = stage.current?.getBoundingClientRect() ?? {};
    return [event.clientX - left, event.clientY - top];
  };
  const isOnBoard = (event: Event): boolean => isPlaying && event.target instanceof HTMLCanvasElement;

  const onPointerUp = (event: PointerEvent): void => {
    const [[x, y], from] = [within(event), last.current.pressed];
    if (!from || Math.hypot(x - from[0], y - from[1]) <= SWIPE_PIXELS) return;
    step(headingOf([x - from[0], y - from[1]]));
  };

  // A menu that opened as the finger lifted would take the click that follows.
  const onClick = (event: MouseEvent): void => {
    const [at, wasPressed] = [within(event), last.current.pressed];
    last.current.pressed = undefined;
    if (!wasPressed || !board.current || !isOnBoard(event)) return;
    const offset = board.current.fromHero(...at);
    if (opening) setOpening(undefined);
    else if (Math.max(...offset.map(Math.abs)) > 0.5) step(headingOf(offset));
    else setOpening({ parts: ["pick", "aim"], at: [at[0] + 12, at[1] + 12] });
  };

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keys are heard on the window, so that they need no focus
    <div
      ref={stage}
      class="stage"
      role="application"
      aria-label={t("Column {1}, row {2}. Arrow keys move, S shoots and P picks up.", grid.at[0] + 1, grid.at[1] + 1)}
      onPointerDown={(event) => {
        last.current.pressed = event.button === 0 && isOnBoard(event) ? within(event) : undefined;
      }}
      onPointerUp={onPointerUp}
      onClick={onClick}
      onContextMenu={(event) => {
        event.preventDefault();
        last.current.pressed = undefined;
        if (isOnBoard(event)) setOpening({ parts: ["pick", "aim"], at: within(event) });
      }}
    >
      <Minimap game={game} grid={grid} />
      <div class="gauges">
        {panelsOf(scene, "gauge").map(({ id, label, value, level }) => (
          <p key={id} class="gauge" style={{ "--level": level }}>
            {label}: <strong>{value}</strong>
          </p>
        ))}
      </div>
      {isPlaying && !opening && (
        <div class="controls">
          {things.length > 0 && (
            <button type="button" class="choice lit" onClick={pickUp}>
              {t("Pick up")} <kbd>P</kbd>
            </button>
          )}
          {aim && (
            <button type="button" class="choice" onClick={() => setOpening({ parts: ["aim"] })}>
              {aim.label} <kbd>S</kbd>
            </button>
          )}
        </div>
      )}
      {isPlaying && opening && (
        <Menu game={game} opening={opening} aim={aim} things={things} close={() => setOpening(undefined)} />
      )}
      {scene.pictures.map((path) => (
        <img
          key={`${game.turn} ${path}`}
          class={scene.view.ending ? "finale" : "glimpse"}
          src={game.picture(path)}
          alt=""
        />
      ))}
    </div>
  );
}

/** PixiJS is fetched only when a game first shows a grid. */
function useBoard(game: Game, stage: { current: HTMLElement | null }): { current: Board | undefined } {
  const board = useRef<Board | undefined>(undefined);
  useEffect(() => {
    const holder = stage.current;
    if (!holder) return;
    const opened = import("./board").then(async ({ Board }) => {
      board.current = await Board.open(game, holder);
      return board.current;
    });
    return () => void opened.then((board) => board.destroy());
  }, [game, stage]);
  return board;
}
