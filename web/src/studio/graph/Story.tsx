/** The story graph of places, and the chart of what each puzzle needs. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Chart } from "../api";
import { useWorkspace, workspace } from "../workspace";
import { Graph } from "./Graph";
import type { Edge } from "./layout";

/** It follows the files only while it is in front. */
export function useChart(isShown: boolean): Chart | undefined {
  const [chart, setChart] = useState<Chart>();
  const revision = workspace.project?.revision;
  useEffect(() => {
    const isCurrent = (): boolean => workspace.project?.revision === revision;
    if (isShown) workspace.drawChart().then((chart) => isCurrent() && setChart(chart), workspace.complain);
  }, [isShown, revision]);
  return chart;
}

/** A way there and a way back are one line. The places come in the order in which a player can get to them. */
function roads({ start, exits }: Chart): Edge[] {
  const order = new Set([start]);
  for (const place of order) for (const { from, to } of exits) if (from === place) order.add(to);
  const ranks = new Map([...order].map((place, rank) => [place, rank]));
  const rank = (place: string): number => ranks.get(place) ?? ranks.size;
  const byEnds = new Map(exits.map((exit) => [`${exit.from} ${exit.to}`, exit]));
  return exits.flatMap(({ from, to, needs }) => {
    const back = byEnds.get(`${to} ${from}`);
    if (back && (rank(from) > rank(to) || (rank(from) === rank(to) && from > to))) return [];
    const label = [...new Set([...needs, ...(back?.needs ?? [])])].join(", ");
    return [{ from, to, label, isTwoWay: back !== undefined, isDashed: label !== "" }];
  });
}

export function PlaceGraph({ chart, children }: { chart: Chart; children?: ComponentChildren }): JSX.Element {
  const { report, playing, tab } = useWorkspace();
  const isStuck = report?.verdict === "dead-end";
  const trail = (isStuck ? report.places?.dead_end : tab === "Proof" && report?.places?.walkthrough) || [];
  const fatal = isStuck ? trail[report.no_return ?? trail.length - 1] : undefined;
  const marks = useMemo(() => {
    const [marks, kind] = [new Map<string, string>(), isStuck ? "doomed" : "winning"];
    const mark = (key: string | undefined, name: string): void =>
      void (key && marks.set(key, `${marks.get(key) ?? ""} ${name}`));
    for (const [at, place] of trail.entries()) marks.set(place, kind).set(`${trail[at - 1]} ${place}`, kind);
    for (const place of report?.unreachable?.scenes ?? []) mark(place, "unreached");
    mark(fatal, "fatal");
    mark(playing?.place, "here");
    return marks;
  }, [report, playing?.place, trail.length]);
  const nodes = chart.places.map(({ id, name, kind }) => ({ key: id, label: name, note: name === id ? "" : id, kind }));
  const open = (key: string): void => {
    const source = chart.places.find(({ id }) => id === key)?.source;
    if (source) workspace.reveal(source);
  };
  const legend = (
    <>
      <i class="here" /> the preview <i class="gated" /> needs something
      {trail.length > 0 && <i class={isStuck ? "doomed" : "winning"} />}
      {trail.length > 0 && (isStuck ? "the way to the dead end" : "the way to a win")}
      <span>An arrow has no way back.</span>
    </>
  );
  const play = (key: string): Promise<void> => workspace.direct({ console: `goto ${key}` });
  return (
    <Graph
      name="Places"
      edges={useMemo(() => roads(chart), [chart])}
      focus={fatal ?? chart.start}
      {...{ nodes, marks, open, play, legend }}
    >
      {children}
    </Graph>
  );
}

function PuzzleChart({ chart, children }: { chart: Chart; children: ComponentChildren }): JSX.Element {
  const { playing, report } = useWorkspace();
  const [isWhole, setWhole] = useState(false);
  const shown = useMemo(() => {
    const wins = chart.facts.filter(({ kind }) => kind === "win");
    // A win that follows a battle has no links, and the quests are then the story's thread.
    const isLinked = wins.some(({ key }) => chart.links.some(({ to }) => to === key));
    const quests = isLinked ? [] : chart.facts.filter(({ kind }) => kind === "quest");
    const needed = new Set([...wins, ...quests].map(({ key }) => key));
    for (const key of needed) for (const { from, to } of chart.links) if (to === key) needed.add(from);
    const linked = new Set([...needed, ...chart.links.flatMap(({ from, to }) => [from, to])]);
    return isWhole || needed.size === wins.length ? linked : needed;
  }, [chart, isWhole]);
  const facts = chart.facts.filter(({ key }) => shown.has(key));
  const had = [
    ...(playing?.items.map(([id]) => `item:${id}`) ?? []),
    ...(playing?.fired.map((id) => `event:${id}`) ?? []),
  ];
  const marks = useMemo(() => {
    const never = ["item", "event"].flatMap(
      (kind) => report?.unreachable?.[`${kind}s`]?.map((id) => `${kind}:${id}`) ?? [],
    );
    return new Map([...had.map((key) => [key, "here"] as const), ...never.map((key) => [key, "unreached"] as const)]);
  }, [String(had), report]);
  const nodes = facts.map(({ key, kind, id, at }) => ({
    key,
    kind,
    label: kind === "var" ? `$${id}` : id,
    note: at.length === 1 ? `at ${at[0]}` : "",
  }));
  const links = chart.links.filter(({ from, to }) => shown.has(from) && shown.has(to));
  const edges = links.map(({ from, to, isForWay }) => ({ from, to, isDashed: isForWay }));
  const first = facts.find(({ key }) => links.every(({ to }) => to !== key))?.key;
  const open = (key: string): void => {
    const source = facts.find((fact) => fact.key === key)?.source;
    if (source) workspace.reveal(source);
  };
  const legend = (
    <>
      <i data-kind="item" /> item <i data-kind="event" /> event <i data-kind="var" /> variable or quest{" "}
      <i data-kind="win" /> win
      <i class="gated" /> opens the way there <i class="here" /> had in the preview
    </>
  );
  return (
    <Graph name="Puzzles" focus={first} {...{ nodes, edges, marks, open, legend }}>
      {children}
      <label>
        <input type="checkbox" checked={isWhole} onChange={() => setWhole(!isWhole)} /> Side puzzles
      </label>
    </Graph>
  );
}

export function Story(): JSX.Element {
  const chart = useChart(useWorkspace().tab === "Story");
  const [kind, setKind] = useState("Places");
  const choice = (
    <div class="choices">
      {["Places", "Puzzles"].map((own) => (
        <button key={own} type="button" aria-pressed={own === kind} onClick={() => setKind(own)}>
          {own}
        </button>
      ))}
    </div>
  );
  if (!chart) return <div class="empty">Drawing…</div>;
  return kind === "Places" ? (
    <PlaceGraph chart={chart}>{choice}</PlaceGraph>
  ) : (
    <PuzzleChart chart={chart}>{choice}</PuzzleChart>
  );
}
