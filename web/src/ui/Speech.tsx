/** A conversation: the line, typed out, with its speaker and the options. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Mixer } from "../audio/mixer";
import { t } from "../billing";
import type { Game } from "../game";
import type { Run, Speech as Spoken } from "../protocol";
import { focusWithin, RANK, useControls, work } from "./menus";

const LETTERS_A_SECOND = 55;
const TICKS_A_SECOND = 30;
const RETRY_MS = 50;
const STYLES = ["b", "i", "wave", "shake"];

interface Props {
  game: Game;
  mixer: Mixer;
  speech: Spoken;
}

/** It is given a new key for each turn, and so starts afresh. */
export function Speech({ game, mixer, speech }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const length = speech.runs.reduce((sum, run) => sum + [...run.text].length, 0);
  const [typed, setTyped] = useState(matchMedia("(prefers-reduced-motion: reduce)").matches ? length : 0);
  const [, beat, skip] = speech.onward ?? [];
  const isTyped = typed >= length;
  const { turn } = game;
  const send = (command?: string | null): void => void (command && game.pending === 0 && game.command(command));
  const goOn = (): void => (isTyped ? void (speech.pause === null && send(beat)) : setTyped(length));

  useEffect(() => {
    if (isTyped) return;
    const started = performance.now();
    let beats = 0;
    const timer = setInterval(() => {
      setTyped((before) => Math.max(before, Math.floor(((performance.now() - started) * LETTERS_A_SECOND) / 1000)));
      if (beats++ % 3 === 0) mixer.cue("talk");
    }, 30);
    return () => clearInterval(timer);
  }, [isTyped, mixer]);

  useEffect(() => {
    if (speech.pause === null || !beat) return;
    // A command that is on its way, such as Skip, may end the pause first.
    const endPause = (): void => {
      if (game.pending > 0) timer = setTimeout(endPause, RETRY_MS);
      else if (game.turn === turn) game.command(beat);
    };
    let timer = setTimeout(endPause, (1000 * speech.pause) / TICKS_A_SECOND);
    return () => clearTimeout(timer);
  }, [game, turn, speech.pause, beat]);

  useLayoutEffect(() => void (isTyped && focusWithin(box.current)), [isTyped]);

  useControls(RANK.speech, (intent) => {
    if (intent === "cancel" && skip) send(skip);
    else if (isTyped && !speech.onward) work(box.current, intent);
    else if (intent === "confirm" || intent === "cancel") goOn();
  });

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keys are heard on the window, so that they need no focus
    <section class="talk" aria-label={t("Conversation")} onClick={goOn}>
      {skip && (
        <button type="button" class="pass" onClick={() => send(skip)}>
          {t("Skip")} <kbd>{t("Esc")}</kbd>
        </button>
      )}
      <div ref={box} class="answers" hidden={!isTyped || speech.answers.length === 0}>
        {speech.answers.map(({ label, command }, index) => (
          <button
            key={`${index} ${label}`}
            type="button"
            class={command ? "choice" : "choice barred"}
            disabled={!command}
            data-command={command}
            onClick={() => send(command)}
          >
            {label}
          </button>
        ))}
      </div>
      {speech.line && (
        <div class={`box line ${isTyped && speech.onward ? "ready" : ""}`}>
          {speech.portrait && <img src={game.picture(speech.portrait)} alt="" />}
          <p aria-hidden="true">
            {speech.speaker && <strong class="speaker">{speech.speaker}</strong>}
            {typeOut(speech.runs, typed)}
          </p>
        </div>
      )}
    </section>
  );
}

/** What is still to come takes up its room unseen, so that no word jumps to the next line. */
function typeOut(runs: Run[], typed: number): JSX.Element[] {
  let left = typed;
  return runs.map(({ text, styles }, index) => {
    const [letters, shown] = [[...text], Math.max(0, left)];
    left -= letters.length;
    return (
      <span key={`${index} ${text}`} class={styles.filter((style) => STYLES.includes(style)).join(" ")}>
        {letters.slice(0, shown).join("")}
        <span class="untyped">{letters.slice(shown).join("")}</span>
      </span>
    );
  });
}
