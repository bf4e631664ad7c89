/** The menu over a grid, for shooting and for picking up. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../billing";
import type { Game, PanelOf } from "../game";
import type { Entry, Heading } from "../protocol";
import { Face } from "../ui/Lists";
import { HEADINGS, type Point } from "./chart";

export interface Opening {
  parts: ("aim" | "pick")[];
  /** In pixels from the grid's corner. The middle of its foot if absent. */
  at?: Point;
}

interface Props {
  game: Game;
  opening: Opening;
  aim: PanelOf<"aim"> | undefined;
  things: Entry[];
  close: () => void;
}

export const ARROWS: Record<string, Heading> = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
};
const LETTERS: Record<Heading, string> = { north: "W", east: "D", south: "S", west: "A" };
const DISTANCES = [1, 2, 3, 4, 5];

export function Menu({ game, opening, close, ...offered }: Props): JSX.Element {
  const menu = useRef<HTMLDivElement>(null);
  const [heading, setHeading] = useState<Heading>();
  const aim = opening.parts.includes("aim") ? offered.aim : undefined;
  const things = opening.parts.includes("pick") ? offered.things : [];
  const give = (command: string | null): void => {
    if (command) game.command(command);
    close();
  };
  const fire = (distance: unknown): void => give(`${aim?.verb} ${heading} ${distance}`);

  // Before the browser paints, so that a quick second key finds the menu ready.
  useLayoutEffect(() => {
    const { current } = menu;
    const stage = current?.parentElement;
    if (current && stage && opening.at) {
      current.style.left = `${Math.max(4, Math.min(opening.at[0], stage.clientWidth - current.offsetWidth - 4))}px`;
      current.style.top = `${Math.max(4, Math.min(opening.at[1], stage.clientHeight - current.offsetHeight - 4))}px`;
    }
    (current?.querySelector<HTMLElement>(heading ? ".distances button" : ".pick button") ?? current)?.focus();
  }, [opening, heading]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey) return;
    const chosen = ARROWS[event.key] ?? HEADINGS.find((heading) => event.code === `Key${LETTERS[heading]}`);
    const thing = things.find((thing) => thing.id[0]?.toLowerCase() === event.key.toLowerCase());
    if (event.key === "Escape") close();
    else if (event.target instanceof HTMLInputElement) return;
    else if (aim && chosen) setHeading(chosen);
    else if (heading && /^[1-9]$/.test(event.key)) fire(event.key);
    else if (thing && !aim) give(thing.command);
    else if (chosen) cycle(menu.current, chosen === "south" || chosen === "east" ? 1 : -1);
    else return;
    event.preventDefault();
  };

  return (
    <div
      ref={menu}
      class={`popup ${opening.at ? "" : "low"}`}
      role="dialog"
      aria-label={t("Actions")}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      {things.length > 0 && (
        <section class="list pick">
          <h2>{t("Pick up")}</h2>
          {things.map((thing) => (
            <button
              key={thing.id}
              type="button"
              class="choice"
              disabled={!thing.command}
              onClick={() => give(thing.command)}
            >
              <Face game={game} entry={thing} />
              {!aim && <kbd>{thing.id[0]}</kbd>}
            </button>
          ))}
        </section>
      )}
      {aim && (
        <section class="list">
          <h2>{aim.label}</h2>
          <div class="compass">
            {HEADINGS.map((way) => (
              <button
                key={way}
                type="button"
                class={`choice ${way}`}
                aria-pressed={way === heading}
                disabled={!aim.headings.includes(way)}
                onClick={() => setHeading(way)}
              >
                {t(way)} <kbd>{LETTERS[way]}</kbd>
              </button>
            ))}
          </div>
        </section>
      )}
      {aim && heading && (
        <form
          class="list distances"
          onSubmit={(event) => {
            event.preventDefault();
            fire(new FormData(event.currentTarget).get("distance"));
          }}
        >
          <h2>
            {t("How far?")} <small>({aim.unit})</small>
          </h2>
          {DISTANCES.map((distance) => (
            <button key={distance} type="button" class="choice" onClick={() => fire(distance)}>
              {distance}
            </button>
          ))}
          <input name="distance" type="number" min="1" placeholder="6+" aria-label={t("More {1}", aim.unit)} required />
        </form>
      )}
      {!aim && things.length === 0 && (
        <p class="empty">
          {opening.parts.includes("aim") ? t("You have nothing to shoot.") : t("There is nothing here to pick up.")}
        </p>
      )}
    </div>
  );
}

function cycle(menu: HTMLElement | null, step: number): void {
  const buttons = [...(menu?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
  const focused = document.activeElement instanceof HTMLElement ? buttons.indexOf(document.activeElement) : -1;
  buttons.at((focused + step) % buttons.length)?.focus();
}
