/** A graph that can be dragged, zoomed and searched. However large it is, it opens with its words at a size to read. */

import type { ComponentChildren, JSX, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Point } from "../../grid/chart";
import { Tool } from "../parts";
import { type Edge, type Layout, layOut, type Node, shortened } from "./layout";

const READABLE = 0.85;

interface Props {
  name: string;
  nodes: Node[];
  edges: Edge[];
  /** The node that is brought into view. */
  focus?: string;
  /** Further classes, by a node's key or by an edge's two with a space between. */
  marks: Map<string, string>;
  open: (key: string) => void;
  play?: (key: string) => void;
  legend: ComponentChildren;
  children?: ComponentChildren;
}

/** The point of the graph that is in the middle of the frame. */
interface Camera {
  at: Point;
  zoom: number;
}

function Drawing({
  layout,
  marks,
  open,
  play,
}: { layout: Layout } & Pick<Props, "marks" | "open" | "play">): JSX.Element {
  const [pointed, setPointed] = useState<string>();
  return (
    <>
      {layout.edges.map(({ from, to, path, middle, label, isTwoWay, isDashed }) => (
        <g
          key={`${from} ${to}`}
          class={`edge ${marks.get(`${from} ${to}`) ?? marks.get(`${to} ${from}`) ?? ""} ${pointed === from || pointed === to ? "lit" : ""}`}
        >
          <path d={path} class={isDashed ? "dashed" : ""} marker-end={isTwoWay ? undefined : "url(#arrow)"} />
          {label && (
            <text x={middle[0]} y={middle[1] + 4}>
              {shortened(label)}
            </text>
          )}
        </g>
      ))}
      {layout.nodes.map(({ key, label, note, kind, at: [x, y], size: [width, height] }) => (
        <g
          key={key}
          class={`node ${marks.get(key) ?? ""}`}
          data-key={key}
          data-kind={kind}
          transform={`translate(${x} ${y})`}
          onPointerEnter={() => setPointed(key)}
          onPointerLeave={() => setPointed(undefined)}
        >
          <a href={`?source=${key}`} onClick={(event) => [event.preventDefault(), open(key)]}>
            <title>{`${label} ${note}\nOpen its source`}</title>
            <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={kind === "item" ? 15 : 6} />
            <text y={note ? -3 : 4}>{shortened(label)}</text>
            <text y={12} class="note">
              {shortened(note)}
            </text>
          </a>
          {play && (
            <a href={`?play=${key}`} class="play" onClick={(event) => [event.preventDefault(), play(key)]}>
              <title>Play from here</title>
              <circle cx={width / 2} cy={-height / 2} r={11} />
              <path d={`M${width / 2 - 3} ${-height / 2 - 5}l8 5-8 5z`} />
            </a>
          )}
        </g>
      ))}
    </>
  );
}

export function Graph({ name, nodes, edges, focus, marks, open, play, legend, children }: Props): JSX.Element {
  const frame = useRef<SVGSVGElement>(null);
  const layout = useMemo(() => layOut(nodes, edges), [JSON.stringify([nodes, edges])]);
  const [[width, height], setSize] = useState<Point>([0, 0]);
  const [camera, setCamera] = useState<Camera>();
  const [found, setFound] = useState<string>();
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(
      ([box]) => box?.contentRect.width && setSize([box.contentRect.width, box.contentRect.height]),
    );
    if (frame.current?.parentElement) watcher.observe(frame.current.parentElement);
    return () => watcher.disconnect();
  }, []);
  useLayoutEffect(() => setCamera(undefined), [focus, name]);

  const whole: Camera = {
    at: [layout.size[0] / 2, layout.size[1] / 2],
    zoom: Math.min(1.25, width / layout.size[0], height / layout.size[1]) || 1,
  };
  /** As near to a node as keeps the frame full. */
  const near = (key?: string): Camera => {
    const wanted = layout.nodes.find((node) => node.key === key)?.at ?? [whole.at[0], 0];
    const within = (axis: 0 | 1, half: number): number =>
      2 * half > layout.size[axis]
        ? whole.at[axis]
        : Math.max(half, Math.min(layout.size[axis] - half, wanted[axis] ?? 0));
    return whole.zoom >= READABLE ? whole : { at: [within(0, width / 2), within(1, height / 2)], zoom: 1 };
  };
  const { at, zoom } = camera ?? near(focus);
  const seen = [at[0] - width / 2 / zoom, at[1] - height / 2 / zoom, width / zoom, height / zoom] as const;
  const pan = (across: number, down: number): void =>
    setCamera({ at: [at[0] + across / zoom, at[1] + down / zoom], zoom });
  const scale = (by: number): void =>
    setCamera({ at, zoom: Math.max(Math.min(0.1, whole.zoom), Math.min(2.5, zoom * by)) });
  const search = (typed: string): void => {
    const words = typed.trim().toLowerCase();
    const has = (node: Node): boolean => `${node.label} ${node.note}`.toLowerCase().includes(words);
    const node = words
      ? (nodes.find(({ label, note }) => [label, note].includes(typed)) ?? nodes.find(has))
      : undefined;
    setFound(node?.key);
    if (node) setCamera(near(node.key));
  };
  const jump = (event: TargetedPointerEvent<SVGSVGElement>): void => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      event.currentTarget.getScreenCTM()?.inverse(),
    );
    if (event.buttons) setCamera({ at: [x, y], zoom });
  };
  const all = useMemo(
    () => new Map(found ? [...marks, [found, `${marks.get(found) ?? ""} found`]] : marks),
    [marks, found],
  );
  const drawing = useMemo(() => <Drawing {...{ layout, open, play }} marks={all} />, [layout, all]);
  const outline = useMemo(
    () =>
      layout.nodes.map(({ key, at: [x, y], size: [across, down] }) => (
        <rect key={key} class={all.get(key)} x={x - across / 2} y={y - down / 2} width={across} height={down} />
      )),
    [layout, all],
  );

  return (
    <div class="graph">
      <div class="bar">
        {children}
        <input
          type="search"
          aria-label="Find"
          placeholder="Find…"
          onInput={(event) => search(event.currentTarget.value)}
        />
        <Tool icon="minus" label="Zoom out" use={() => scale(1 / 1.3)} />
        <Tool icon="plus" label="Zoom in" use={() => scale(1.3)} />
        <Tool icon="fit" label="Show all of it" use={() => setCamera(whole)} />
      </div>
      <div class="frame">
        {/* biome-ignore lint/a11y/useSemanticElements: it is a drawing */}
        <svg
          ref={frame}
          role="group"
          aria-label={name}
          viewBox={seen.join(" ")}
          onPointerMove={(event) => event.buttons && pan(-event.movementX, -event.movementY)}
          onDragStart={(event) => event.preventDefault()}
          onFocusIn={({ target }) =>
            target instanceof Element &&
            target.matches(":focus-visible") &&
            setCamera(near(target.closest<SVGElement>(".node")?.dataset.key))
          }
          onWheel={(event) => {
            event.preventDefault();
            if (event.ctrlKey || event.metaKey) scale(event.deltaY > 0 ? 1 / 1.15 : 1.15);
            else pan(event.deltaX, event.deltaY);
          }}
        >
          <marker
            id="arrow"
            viewBox="0 0 8 8"
            refX="7"
            refY="4"
            markerWidth="9"
            markerHeight="9"
            markerUnits="userSpaceOnUse"
            orient="auto"
          >
            <path d="M0 0l8 4-8 4z" />
          </marker>
          {drawing}
        </svg>
        {whole.zoom < zoom && (
          <svg
            class="outline"
            aria-hidden="true"
            viewBox={`0 0 ${layout.size.join(" ")}`}
            preserveAspectRatio="none"
            style={{ aspectRatio: Math.max(1 / 6, Math.min(2, layout.size[0] / layout.size[1])) }}
            onPointerDown={jump}
            onPointerMove={jump}
          >
            {outline}
            <rect class="seen" x={seen[0]} y={seen[1]} width={seen[2]} height={seen[3]} />
          </svg>
        )}
      </div>
      <p class="legend">{legend}</p>
    </div>
  );
}
