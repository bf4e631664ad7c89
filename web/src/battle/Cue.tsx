/** A timed action, as the player sees it. */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Mixer } from "../audio/mixer";
import { t } from "../billing";
import { controls } from "../controls";
import type { Heading, Timing, TimingKind } from "../protocol";
import { keyName } from "../ui/Keys";
import { RANK, useControls } from "../ui/menus";
import { Trial } from "./trial";

const VERDICT_MS = 280;
const ARROWS: Record<Heading, string> = { west: "←", north: "↑", south: "↓", east: "→" };

function instruction({ kind, is_guard }: Timing): string {
  const key = controls.isTouched ? t("the screen") : keyName(controls.keys.confirm[0]);
  const words: Record<TimingKind, string> = {
    press: t("Press {1} on the mark", key),
    hold: t("Hold {1}, and let go on the mark", key),
    sequence: t("Press the arrows in order"),
    mash: t("Press {1} as fast as you can", key),
  };
  return `${is_guard ? `${t("Guard!")} ` : ""}${words[kind]}`;
}

interface Props {
  mixer: Mixer;
  timing: Timing;
  answer: (command: string) => void;
}

export function Cue({ mixer, timing, answer }: Props): JSX.Element {
  const [trial, shownAt] = useMemo(() => [new Trial(timing), performance.now()] as const, [timing]);
  const [now, setNow] = useState(0);
  const read = (): number => (performance.now() - shownAt) / 1000;

  useControls(RANK.battle + 1, (intent) => {
    const before = trial.presses;
    trial.press(intent, read());
    if (trial.presses > before) mixer.cue("tick");
  });
  useLayoutEffect(() => {
    let timer: number | undefined;
    const tick = (): void => {
      trial.tick(read(), controls.isHeld("confirm"));
      setNow(read());
      if (trial.isInTime === undefined) frame = requestAnimationFrame(tick);
      else timer = setTimeout(() => answer(timing.commands[trial.isInTime ? 0 : 1]), VERDICT_MS);
      if (trial.isInTime) mixer.cue("timed");
    };
    mixer.cue("cue");
    let frame = requestAnimationFrame(tick);
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [trial]);

  const { kind, seconds, window, presses } = timing;
  const share = (time: number): string => `${(100 * Math.min(time, trial.span)) / trial.span}%`;
  const isAimed = kind === "press" || kind === "hold";
  const state =
    trial.isInTime === undefined ? (isAimed && trial.isOnCue(now) ? "now" : "") : trial.isInTime ? "good" : "bad";
  return (
    <section class={`box cue ${timing.is_guard ? "guard" : ""}`} data-kind={kind} data-state={state}>
      <p role="status">
        {trial.isInTime === undefined ? instruction(timing) : trial.isInTime ? t("Nice!") : t("Mistimed")}
      </p>
      {kind === "sequence" && (
        <p class="arrows">
          {trial.sequence.map((heading, at) => (
            <span key={`${at} ${heading}`} class={at < trial.presses ? "done" : ""} data-heading={heading}>
              {ARROWS[heading]}
            </span>
          ))}
        </p>
      )}
      {kind === "mash" && (
        <div class="track">
          <i class="charge" style={{ width: `${(100 * trial.presses) / presses}%` }} />
        </div>
      )}
      {isAimed ? (
        <div class="track">
          <i class="mark" style={{ left: share(Math.max(0, seconds - window)), width: share(2 * window) }} />
          <i class={kind === "hold" ? "charge" : "needle"} style={{ width: share(trial.clock(now)) }} />
        </div>
      ) : (
        <i class="fuse" style={{ width: share(Math.max(0, seconds - trial.clock(now))) }} />
      )}
      {kind === "sequence" && (
        <p class="keypad">
          {(Object.keys(ARROWS) as Heading[]).map((heading) => (
            <button key={heading} type="button" class="choice" onPointerDown={() => trial.press(heading, read())}>
              {ARROWS[heading]}
            </button>
          ))}
        </p>
      )}
    </section>
  );
}
