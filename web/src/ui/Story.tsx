/** What has just happened, the description of the place, and any question. */

import type { JSX } from "preact";
import { t } from "../billing";
import { type Game, type PanelOf, panelsOf } from "../game";
import type { Scene } from "../protocol";

export const paragraphs = (texts: string[]): JSX.Element[] =>
  texts.map((text, index) => <p key={`${index} ${text}`}>{text}</p>);

export function Story({ game, scene }: { game: Game; scene: Scene }): JSX.Element {
  const told = (scene.told.length > 0 || scene.received.length > 0) && (
    <div key={game.turn} class="told">
      {paragraphs(scene.told)}
      {scene.received.map(([name, amount]) => (
        <span key={`${name} ${amount}`} class="change">
          {amount > 0 ? t("Gained: {1}", name) : t("Gone: {1}", name)}
          {Math.abs(amount) > 1 && ` × ${Math.abs(amount)}`}
        </span>
      ))}
    </div>
  );
  const prose = panelsOf(scene, "prose").flatMap((panel) => panel.paragraphs);
  const described = prose.length > 0 && (!scene.view.ending || scene.describes_first) && (
    <div key="prose" class="prose">
      {paragraphs(prose)}
    </div>
  );
  return (
    <>
      <div class="narration" aria-live="polite">
        {game.remarks.length > 0 && <div class="note">{paragraphs(game.remarks)}</div>}
        {scene.describes_first ? [described, told] : [told, described]}
      </div>
      {!panelsOf(scene, "walk")[0] &&
        panelsOf(scene, "hint").map(({ text }) => (
          <p key={text} class="nudge">
            {text}
          </p>
        ))}
      {panelsOf(scene, "prompt").map((prompt) => (
        <Prompt key={prompt.verb} game={game} prompt={prompt} />
      ))}
    </>
  );
}

function Prompt({ game, prompt }: { game: Game; prompt: PanelOf<"prompt"> }): JSX.Element {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        game.command(`${prompt.verb} ${new FormData(event.currentTarget).get("words")}`);
      }}
    >
      <label>
        {prompt.question}
        <input name="words" defaultValue={prompt.suggestion} maxLength={prompt.max_length} required />
      </label>
      <button type="submit" class="button">
        {t("Begin")}
      </button>
    </form>
  );
}
