/** Menus within menus. The box that holds one hears the controls for it. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Mixer } from "../audio/mixer";
import { t } from "../billing";
import type { Game } from "../game";
import type { Menu } from "../protocol";
import { paragraphs } from "./Story";

export const menuOf = (label: string, rest: Partial<Menu> = {}): Menu => ({
  ...{ label, image: null, note: null, description: [], command: null, options: [], barred: null, aimed_at: [] },
  ...rest,
});

interface Props {
  game: Game;
  mixer: Mixer;
  root: Menu;
  /** How many menus stay open after a choice is made. */
  keeps?: number;
  /** Hears of the way down to the choice that has the focus. */
  point?: (trail: Menu[]) => void;
  isFocused?: boolean;
}

export function Tree({ game, mixer, root, keeps = 0, point, isFocused = true }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [{ path, at }, setCursor] = useState<{ path: number[]; at: number }>({ path: [], at: 0 });
  const trail = [root];
  for (const index of path) {
    const inner = trail.at(-1)?.options[index];
    if (!inner || inner.options.length === 0) break;
    trail.push(inner);
  }
  const [depth, { options }] = [trail.length - 1, trail.at(-1) ?? root];
  const pointed = options[Math.min(at, options.length - 1)];
  const hasBeenUsed = useRef(isFocused);

  useLayoutEffect(() => {
    const buttons = box.current?.querySelectorAll<HTMLElement>(".branches button") ?? [];
    if (hasBeenUsed.current) buttons[Math.min(at, buttons.length - 1)]?.focus();
  }, [depth, options.length]);
  useLayoutEffect(() => point?.(pointed ? [...trail, pointed] : trail), [pointed]);

  const riseTo = (level: number): void => setCursor({ path: path.slice(0, level), at: path[level] ?? at });
  const choose = (option: Menu, index: number): void => {
    hasBeenUsed.current = true;
    if (option.barred) mixer.cue("bump");
    if (option.barred || game.pending > 0 || (!option.command && option.options.length === 0)) return;
    mixer.cue("menu");
    if (option.command) {
      game.command(option.command);
      riseTo(Math.min(depth, keeps));
    } else {
      const first = option.options.findIndex((inner) => !inner.barred);
      setCursor({ path: [...path.slice(0, depth), index], at: Math.max(0, first) });
    }
  };

  return (
    <div ref={box} class="tree" data-depth={depth}>
      <header>
        {depth > 0 && (
          <button type="button" class="back" aria-label={t("Back")} onClick={() => riseTo(depth - 1)}>
            ‹
          </button>
        )}
        <h2>{trail.map((menu) => menu.label).join(" › ")}</h2>
      </header>
      <div class="branches">
        {options.map((option, index) => (
          // One that cannot be chosen still takes the focus, so that the player can read why.
          <button
            key={`${depth} ${index}`}
            type="button"
            class={option.barred ? "choice barred" : "choice"}
            aria-disabled={option.barred !== null}
            data-command={option.command}
            data-aim={option.aimed_at.join(" ")}
            onFocus={() => setCursor((cursor) => ({ ...cursor, at: index }))}
            onPointerMove={(event) => event.currentTarget.focus({ preventScroll: true })}
            onClick={() => choose(option, index)}
          >
            {option.image && <img src={game.picture(option.image)} alt="" />}
            <span>{option.label}</span>
            {option.note && <small>{option.note}</small>}
          </button>
        ))}
        {options.length === 0 && <p class="empty">{t("Nothing yet.")}</p>}
      </div>
      <div class="about" aria-live="polite">
        {pointed &&
          paragraphs(pointed.description.length > 0 ? pointed.description : (trail.at(-1)?.description ?? []))}
        {pointed?.barred && <p class="why">{pointed.barred}</p>}
      </div>
    </div>
  );
}
