/** What is always on show in a generated country: where the player is, their papers, and what to do next. */

import type { JSX } from "preact";
import { t } from "../billing";
import { type Game, panelsOf } from "../game";
import type { Scene } from "../protocol";

export function Bearings({ game, scene }: { game: Game; scene: Scene }): JSX.Element {
  const [hint] = panelsOf(scene, "hint");
  const [next] = hint?.commands ?? [];
  const papers = panelsOf(scene, "list").flatMap(({ role, entries }) => (role === "papers" ? entries : []));
  const press = (command: string | null, button: HTMLElement): void => {
    // The keys that walk must not press it again.
    button.blur();
    if (command) game.command(command);
  };
  return (
    <>
      <nav class="papers" aria-label={t("Papers")}>
        {papers.map(({ id, label, command }) => (
          <button key={id} type="button" class="pass" onClick={({ currentTarget }) => press(command, currentTarget)}>
            {label}
          </button>
        ))}
      </nav>
      <footer class="bearings">
        <p class="whereabouts">
          <strong>{scene.view.title}</strong>
          {panelsOf(scene, "gauge").map(({ id, label, value }) => (
            <span key={id} data-gauge={id}>
              {label} {value}
            </span>
          ))}
        </p>
        {hint && <p class="lead">{hint.text}</p>}
        {next && (
          <button
            type="button"
            class="choice"
            data-lead={next}
            onClick={({ currentTarget }) => press(next, currentTarget)}
          >
            {t("Lead on")}
          </button>
        )}
      </footer>
    </>
  );
}
