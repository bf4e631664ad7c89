/** A shop's counter: what it sells, what it buys, and the player's purse. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../billing";
import { type Game, panelsOf } from "../game";
import type { Scene } from "../protocol";
import { Face } from "./Lists";
import { focusWithin, RANK, useControls, work } from "./menus";

export const isShop = (scene: Scene): boolean => panelsOf(scene, "list").some((list) => list.role === "buy");

export function Shop({ game, scene }: { game: Game; scene: Scene }): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const lists = panelsOf(scene, "list");
  const leave = lists.find((list) => list.role === "actions")?.entries[0];
  const close = (): void => void (leave?.command && game.command(leave.command));
  useControls(RANK.box, (intent) => (intent === "cancel" ? close() : work(box.current, intent)));
  useLayoutEffect(() => focusWithin(box.current), []);

  return (
    <section ref={box} class="box shop" aria-label={t("Shop")}>
      {lists
        .filter(({ role, entries }) => (role === "buy" || role === "sell") && entries.length > 0)
        .map(({ role, title, entries }) => (
          <div key={role} class="list">
            <h2>{title}</h2>
            {entries.map((entry) => (
              // One that cannot be chosen keeps the focus, so that a held key buys nothing else by mistake.
              <button
                key={entry.id}
                type="button"
                class={entry.command ? "choice" : "choice barred"}
                aria-disabled={!entry.command}
                data-command={entry.command}
                onClick={() => entry.command && game.command(entry.command)}
              >
                <span class="unseen">{role} </span>
                <Face game={game} entry={entry} details={role === "buy" ? entry.description : []} />
              </button>
            ))}
          </div>
        ))}
      <footer>
        {panelsOf(scene, "gauge")
          .filter(({ id }) => id === "purse" || id === "weight")
          .map(({ id, label, value }) => (
            <p key={id} aria-live="polite">
              {label}: <strong>{value}</strong>
            </p>
          ))}
        <button type="button" class="choice" data-command={leave?.command} onClick={close}>
          {leave?.label} <kbd>{t("Esc")}</kbd>
        </button>
      </footer>
    </section>
  );
}
