/** The simulator's charts. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, type Diagnostic } from "./api";
import { Empty, Field, Problems, Words } from "./parts";
import { useWorkspace } from "./workspace";

interface Figures {
  chart?: string;
  diagnostics?: Diagnostic[] | null;
  error?: string;
}

export function Balance(): JSX.Element {
  const { project, tab } = useWorkspace();
  const [form, asked] = [useRef<HTMLFormElement>(null), useRef<{ revision?: number }>({})];
  const [figures, setFigures] = useState<Figures>();
  const [isBusy, setBusy] = useState(false);
  const run = async (): Promise<void> => {
    if (!form.current) return;
    const [own, filled] = [{ revision: project?.revision }, Object.fromEntries(new FormData(form.current))];
    asked.current = own;
    setBusy(true);
    const answer = ask<Figures>("balance", { ...filled, runs: Number(filled.runs) });
    const found = await answer.catch((error: Error): Figures => ({ error: error.message }));
    if (asked.current !== own) return;
    setFigures(found);
    setBusy(false);
  };
  useLayoutEffect(() => void (tab === "Balance" && asked.current.revision !== project?.revision && run()));
  if (!project?.systems.some((system) => system === "battle" || system === "melee")) {
    return (
      <Empty title="This game has no fights">
        <p>
          <Words text="Add `battle` or `melee` to the `systems` in game.ini, and their balance is charted here." />
        </p>
      </Empty>
    );
  }
  const choices = (id: string, kinds: string[]): JSX.Element => (
    <datalist id={id}>
      {kinds
        .flatMap((kind) => project.names[kind] ?? [])
        .map(({ id }) => (
          <option key={id}>{id}</option>
        ))}
    </datalist>
  );
  return (
    <>
      <form
        ref={form}
        class="side"
        onSubmit={(event) => {
          event.preventDefault();
          run();
        }}
      >
        <p>With nothing filled in, it charts the game's balance targets, or else each fight.</p>
        <Field label="Fights, in a row" name="foe" list="foes" />
        <Field label="Party" name="party" list="fighters" />
        <Field label="Level, or a range such as 1..8" name="level" />
        <Field label="Gear" name="gear" list="gear" />
        <Field label="Runs" name="runs" type="number" min={1} max={10000} defaultValue="300" required />
        <button type="submit" class="main">
          Simulate
        </button>
        {choices("foes", ["encounter", "enemy", "creature"])}
        {choices("fighters", ["class", "member"])}
        {choices("gear", ["item"])}
        <Problems all={figures?.diagnostics ?? []} />
      </form>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else that takes the focus */}
      <div class="figures" aria-busy={isBusy} tabIndex={0}>
        {!figures && <Empty title="Simulating…" />}
        {figures?.error && (
          <Empty title="That cannot be simulated">
            <p>
              <Words text={figures.error} />
            </p>
          </Empty>
        )}
        {figures?.chart && (
          <img
            src={`data:image/svg+xml,${encodeURIComponent(figures.chart)}`}
            alt="Wins, rounds and HP lost, for each fight"
          />
        )}
      </div>
    </>
  );
}
