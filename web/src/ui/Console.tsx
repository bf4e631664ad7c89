/** The author's console. It is in English, as the commands are. */

import type { JSX, TargetedKeyboardEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../game";

const MOST_LINES = 200;
const GREETING = "goto PLACE, give ITEM, set $VARIABLE = VALUE, eval EXPRESSION, why EVENT, undo, help";

interface Line {
  kind: "asked" | "answer" | "refusal";
  text: string;
}

export function Console({ game }: { game: Game }): JSX.Element {
  const [input, log] = [useRef<HTMLInputElement>(null), useRef<HTMLDivElement>(null)];
  const [isOpen, setOpen] = useState(false);
  const [lines, setLines] = useState<Line[]>([{ kind: "answer", text: GREETING }]);
  const recalled = useRef(0);
  const add = (more: Line[]): void => setLines((lines) => [...lines, ...more].slice(-MOST_LINES));
  useLayoutEffect(() => {
    const toggle = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof HTMLInputElement && event.target !== input.current;
      if (event.code !== "Backquote" || isTyping) return;
      event.preventDefault();
      setOpen((isOpen) => !isOpen);
    };
    addEventListener("keydown", toggle);
    const stop = game.watch((update) => {
      if (update?.kind !== "console") return;
      add(update.text.map((text) => ({ kind: update.is_refusal ? "refusal" : "answer", text })));
    });
    return () => {
      removeEventListener("keydown", toggle);
      stop();
    };
  }, [game]);
  useLayoutEffect(() => input.current?.focus(), [isOpen]);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [isOpen, lines]);

  const onKeyDown = (event: TargetedKeyboardEvent<HTMLInputElement>): void => {
    const [field, asked] = [event.currentTarget, lines.filter(({ kind }) => kind === "asked")];
    if (event.code !== "Backquote") event.stopPropagation();
    if (event.key === "Escape") setOpen(false);
    else if (event.key === "Enter" && field.value.trim()) {
      add([{ kind: "asked", text: field.value }]);
      game.send({ kind: "console", text: field.value });
      [field.value, recalled.current] = ["", 0];
    } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      event.preventDefault();
      recalled.current = Math.max(0, Math.min(asked.length, recalled.current + (event.key === "ArrowUp" ? 1 : -1)));
      field.value = asked[asked.length - recalled.current]?.text ?? "";
    }
  };
  return (
    <>
      <button type="button" class="more" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        Console
      </button>
      {isOpen && (
        <section class="author" aria-label="Author's console" lang="en">
          <div ref={log} role="log">
            {lines.map(({ kind, text }, at) => (
              <p key={`${at} ${text}`} class={kind}>
                {text}
              </p>
            ))}
          </div>
          <input ref={input} aria-label="Command" spellcheck={false} autocomplete="off" onKeyDown={onKeyDown} />
        </section>
      )}
    </>
  );
}
