/** A conversation by topics, a counter such as the coach's, or one of the player's papers. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Mixer } from "../audio/mixer";
import { t } from "../billing";
import { type Game, panelsOf } from "../game";
import type { Menu, Scene, Interview as Talk } from "../protocol";
import { RANK, useControls, work } from "../ui/menus";
import { paragraphs } from "../ui/Story";
import { Atlas } from "./Atlas";

interface Props {
  game: Game;
  mixer: Mixer;
  scene: Scene;
  interview: Talk;
}

export function Interview({ game, mixer, scene, interview }: Props): JSX.Element {
  const { name, about, portrait, emblem, asked, answer, replies, topics, search, leave } = interview;
  const [box, said] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  const [category, setCategory] = useState<string>();
  const [[atlas], [purse]] = [panelsOf(scene, "atlas"), panelsOf(scene, "gauge")];
  const shown = topics.find(({ label }) => label === category) ?? topics[0];
  const send = (command?: string | null): void => void (command && game.pending === 0 && game.command(command));
  useControls(RANK.speech, (intent) =>
    intent === "cancel" || intent === "menu" ? send(leave.command) : work(box.current, intent),
  );

  // The button that was pressed may be gone.
  useLayoutEffect(() => {
    const first = box.current?.querySelector<HTMLElement>("[data-command]");
    if (!box.current?.contains(document.activeElement)) first?.focus({ preventScroll: true });
    said.current?.scrollTo(0, 0);
    if (portrait && answer.length > 0) mixer.cue("talk");
  }, [interview, mixer]);

  const choice = ({ label, note, image, command, barred }: Menu): JSX.Element => (
    <button
      key={command ?? label}
      type="button"
      class={command ? "choice" : "choice barred"}
      aria-disabled={!command}
      data-command={command}
      onClick={() => send(command)}
    >
      {image && <img src={game.picture(image)} alt="" />}
      <span>
        {label}
        {(note || barred) && <small> {[note, barred].filter(Boolean).join(". ")}</small>}
      </span>
    </button>
  );
  const hasWords = asked !== "" || answer.length > 0;
  return (
    <section ref={box} class={`box interview ${atlas ? "charted" : ""}`} aria-label={name}>
      <header>
        {portrait && <img class="face" src={game.picture(portrait)} alt="" />}
        <div>
          <h1>{name}</h1>
          {about.map((line, index) => (
            <p key={line}>
              {emblem && index === 1 && <img src={game.picture(emblem)} alt="" />}
              {line}
            </p>
          ))}
        </div>
        {purse && (
          <p class="purse">
            {purse.label} <strong>{purse.value}</strong>
          </p>
        )}
      </header>
      {atlas && <Atlas game={game} atlas={atlas} />}
      {(hasWords || replies.length > 0) && (
        <div class="exchange">
          {hasWords && (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a long answer scrolls, and the keys must reach it
            <div ref={said} class="said" aria-live="polite" tabIndex={0}>
              {asked && <p class="asked">{asked}</p>}
              {paragraphs(answer)}
            </div>
          )}
          <div class="replies">{replies.map(choice)}</div>
        </div>
      )}
      <div class="topics">
        <nav aria-label={t("Kinds of topic")}>
          {topics.map(({ label }) => (
            <button key={label} type="button" aria-current={label === shown?.label} onClick={() => setCategory(label)}>
              {label}
            </button>
          ))}
        </nav>
        <div class="options-of">{shown?.options.map(choice)}</div>
        {search && (
          <form
            onSubmit={(event) => {
              event.preventDefault();
              const words = String(new FormData(event.currentTarget).get("words")).trim();
              if (words) send(`${search[1]} ${words}`);
              event.currentTarget.reset();
            }}
          >
            <input
              name="words"
              aria-label={search[0]}
              placeholder={`${search[0]}…`}
              maxLength={100}
              autocomplete="off"
            />
          </form>
        )}
        <button type="button" class="choice" data-command={leave.command} onClick={() => send(leave.command)}>
          {leave.label} <kbd>{t("Esc")}</kbd>
        </button>
      </div>
    </section>
  );
}
