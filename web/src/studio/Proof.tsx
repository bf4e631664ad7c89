/** The verdict on the saved files, with its path listed and drawn. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Report } from "./api";
import { PlaceGraph, useChart } from "./graph/Story";
import { Problems, Words } from "./parts";
import { useWorkspace, workspace } from "./workspace";

const VERDICTS = {
  proved: ["Proved", "Whatever a player does, a win stays in reach."],
  "dead-end": ["Dead end", "The game can be won, and a player can also get stuck."],
  unwinnable: ["Unwinnable", "No win can be reached."],
  unknown: ["No verdict", "The proof ran out of time or memory."],
  broken: ["Does not load", "Repair these, and the proof runs again."],
  pending: ["Proving…", ""],
} as const;

export function standing(): [keyof typeof VERDICTS, string] {
  const { project, report } = workspace;
  const verdict = !project?.isLoaded ? "broken" : report ? (report.verdict ?? "broken") : "pending";
  return [verdict, VERDICTS[verdict][0]];
}

function Path({ report, name }: { report: Report; name: "dead_end" | "walkthrough" }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const fatal = name === "dead_end" ? report.no_return : undefined;
  useLayoutEffect(() => void list.current?.querySelector(".fatal")?.scrollIntoView({ block: "nearest" }), [report]);
  return (
    <ol ref={list} class="path">
      {report[name]?.map((command, turn) => (
        <li key={`${turn} ${command}`} class={turn + 1 === fatal ? "fatal" : ""}>
          <button
            type="button"
            title="Play to the step before this"
            onClick={() => workspace.direct(name === "dead_end" ? { dead_end: turn } : { walkthrough: turn })}
          >
            <code>{command}</code> <small>{turn + 1 === fatal ? "no way back" : report.places?.[name]?.[turn]}</small>
          </button>
        </li>
      ))}
    </ol>
  );
}

function Listed({ title, lines }: { title: string; lines?: string[] }): JSX.Element | null {
  if (!lines?.length) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="notes">
        {lines.map((line) => (
          <li key={line}>
            <Words text={line} />
          </li>
        ))}
      </ul>
    </>
  );
}

export function Proof(): JSX.Element {
  const { report, diagnostics, tab } = useWorkspace();
  const [[verdict, words], chart] = [standing(), useChart(tab === "Proof")];
  const isStuck = verdict === "dead-end";
  const before = Math.max(0, (report?.no_return ?? report?.dead_end?.length ?? 1) - 1);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else that takes the focus */}
      <div class="side report" tabIndex={0}>
        <h2 data-verdict={verdict}>{words}</h2>
        <p>{VERDICTS[verdict][1]}</p>
        {isStuck && (
          <button type="button" class="main" onClick={() => workspace.direct({ dead_end: before })}>
            Play to the step before it
          </button>
        )}
        <Problems all={[...diagnostics].sort((one, other) => one.severity.localeCompare(other.severity))} />
        {report && isStuck && (
          <>
            <h3>Stuck after {report.dead_end?.length} turns</h3>
            <Path report={report} name="dead_end" />
          </>
        )}
        {report?.walkthrough && (
          <details open={!isStuck}>
            <summary>A win in {report.walkthrough.length} turns</summary>
            <Path report={report} name="walkthrough" />
          </details>
        )}
        <Listed title="Assumed" lines={report?.assumptions} />
        <Listed title="Also found" lines={report?.notes} />
        <Listed title="How" lines={report?.account ? [report.account] : []} />
      </div>
      {chart && <PlaceGraph chart={chart} />}
    </>
  );
}
