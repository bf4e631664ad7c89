/** The page: the bar, and the panels of the scene laid out by kind. */

import type { JSX } from "preact";
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { AccountDialog, MedalCard, type Page } from "../account/AccountDialog";
import type { Mixer } from "../audio/mixer";
import { Battle } from "../battle/Battle";
import { t } from "../billing";
import { type Game, panelsOf } from "../game";
import { GridPanel } from "../grid/GridPanel";
import { LivePanel } from "../live/LivePanel";
import { Pause } from "../party/Pause";
import { Profile } from "../party/Profile";
import { Workbench } from "../party/Workbench";
import type { Scene } from "../protocol";
import { settings } from "../settings";
import { Interview } from "../society/Interview";
import { Title } from "../title/Title";
import { Sheet } from "../walk/Boxes";
import { WalkPanel } from "../walk/WalkPanel";
import { Console } from "./Console";
import { Language } from "./Language";
import { Lists } from "./Lists";
import { NewGame } from "./NewGame";
import { LoadSave, Options } from "./Options";
import { Picture } from "./Picture";
import { isShop, Shop } from "./Shop";
import { Speech } from "./Speech";
import { Story } from "./Story";

interface Props {
  game: Game;
  mixer: Mixer;
}

export function App({ game, mixer }: Props): JSX.Element {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  const [isAsking, setAsking] = useState(false);
  const [page, setPage] = useState<Page>();
  useLayoutEffect(() => game.watch(() => redraw(undefined)), [game]);
  useLayoutEffect(() => settings.watch(() => redraw(undefined)), []);
  const { scene, unopened, errors, account } = game;
  const { title, hasLauncher, hasAccounts } = game.billing;
  const news = [
    ...(account?.letters.filter(({ is_unread }) => is_unread) ?? []),
    ...(account?.friends.filter(({ friendship }) => friendship === "asking") ?? []),
  ];
  const [[arena], [walk]] = scene && !unopened ? [panelsOf(scene, "arena"), panelsOf(scene, "walk")] : [[], []];
  const ask = (): void => setAsking(true);

  return (
    <>
      <header class="bar">
        {/* A map or a battle has no heading of its own. */}
        <span class="game" {...((walk || arena) && { role: "heading", "aria-level": 1 })}>
          {title}
        </span>
        <nav aria-label={t("Game")}>
          {hasLauncher && (
            <a class="wide" href="/">
              {t("All games")}
            </a>
          )}
          {hasAccounts && (
            <button
              type="button"
              class="more"
              onClick={() => setPage(game.isRegistered ? "Friends" : account ? "Register" : "Log in")}
            >
              {account?.name ?? t("Log in")}
              {news.length > 0 && <span class="unread">{news.length}</span>}
            </button>
          )}
          {game.billing.hasConsole && game.file && <Console game={game} />}
          <Language />
          <Options game={game} newGame={ask} />
        </nav>
      </header>
      {game.isCutOff && (
        <p class="note banner" role="alert">
          {t("The server cannot be reached. Trying again…")}
        </p>
      )}
      {game.isUnkept && (
        <p class="note unkept" role="alert">
          {t("This browser will not keep your game, since its storage is blocked or full.")}{" "}
          <button type="button" class="more" onClick={() => game.send({ kind: "export" })}>
            {t("Download my save")}
          </button>
        </p>
      )}
      {game.isStalled && !game.isCutOff && (
        <p class="note banner" role="alert">
          {t("The server cannot save just now, so the world is paused. All that you have been shown is safe.")}
        </p>
      )}
      <div class="laurel" role="status">
        {game.medals.slice(-1).map((medal) => (
          <MedalCard key={medal.name} game={game} medal={medal} />
        ))}
      </div>
      {page && <AccountDialog game={game} first={page} close={() => setPage(undefined)} />}
      {errors.length > 0 && (
        <div class="note errors" role="alert">
          <p lang="en">Your latest files do not load, so the last good version is still running.</p>
          <pre>{errors.join("\n\n")}</pre>
        </div>
      )}
      {!game.file && game.isReady && <Title game={game} mixer={mixer} showAccount={setPage} />}
      {/* A map stays under a battle, so that it need not be drawn afresh afterwards. */}
      {scene && !unopened && (walk || !arena) && <Play game={game} mixer={mixer} scene={scene} newGame={ask} />}
      {scene && arena && <Battle game={game} mixer={mixer} scene={scene} arena={arena} />}
      <p class="unseen" aria-live="polite">
        {scene && panelsOf(scene, "speech")[0]?.line}
      </p>
      {unopened && (
        <main class="sheet">
          <h1>{t("Your saved game cannot be opened")}</h1>
          <p>
            {t(
              "That is because {1}. Nothing has been changed, and once that is put right your game will be here again.",
              unopened.reason,
            )}
          </p>
          <p>{game.remarks.join(" ")}</p>
          <p class="ending">
            <button type="button" class="button" onClick={ask}>
              {t("Replace it with a new game")}
            </button>
            <LoadSave game={game} class="button" />
          </p>
        </main>
      )}
      {isAsking && <NewGame game={game} fields={(unopened ?? scene)?.fields ?? []} close={() => setAsking(false)} />}
    </>
  );
}

function Play({
  game,
  mixer,
  scene,
  newGame,
}: {
  game: Game;
  mixer: Mixer;
  scene: Scene;
  newGame: () => void;
}): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const [[grid], [picture], { ending }] = [panelsOf(scene, "grid"), panelsOf(scene, "picture"), scene.view];
  const [[walk], [speech]] = [panelsOf(scene, "walk"), panelsOf(scene, "speech")];
  const [[menu], [roster]] = [panelsOf(scene, "menu"), panelsOf(scene, "roster")];
  const [interview] = panelsOf(scene, "interview");
  const [isPaused, setPaused] = useState(false);
  const title = ending?.title ?? scene.view.title;

  // The button that was pressed may be gone, and a keyboard would then be back at the top of the page.
  useLayoutEffect(() => {
    if (scene.is_turn && document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [scene]);
  // On a phone the buttons are a screen below the picture and the answer, which would change unseen.
  useLayoutEffect(() => {
    const isOutOfSight = (heading.current?.getBoundingClientRect().top ?? 0) < innerHeight / 4;
    if (scene.is_turn && picture && isOutOfSight && !speech && !menu && !isShop(scene)) scrollTo(0, 0);
  }, [scene]);

  const activity = (
    <>
      {speech && <Speech key={game.turn} game={game} mixer={mixer} speech={speech} />}
      {interview && <Interview key={interview.name} game={game} mixer={mixer} scene={scene} interview={interview} />}
      {isShop(scene) && <Shop game={game} scene={scene} />}
      {menu && <Workbench game={game} mixer={mixer} scene={scene} menu={menu} />}
    </>
  );
  const finish = ending && (
    <section class="ending">
      <h2>{ending.win ? t("The end. You have won.") : t("The end. You have lost.")}</h2>
      <button type="button" class="button" onClick={() => game.send({ kind: "restart" })}>
        {t("Restart")}
      </button>
      <button type="button" class="button" onClick={newGame}>
        {t("New game")}
      </button>
      {game.hasTitle && (
        <button type="button" class="button" onClick={() => game.close()}>
          {t("Title")}
        </button>
      )}
    </section>
  );
  if (walk) {
    const isStill = ending || panelsOf(scene, "prompt").length > 0;
    const Stage = walk.live ? LivePanel : WalkPanel;
    return (
      <Stage game={game} mixer={mixer} scene={scene} walk={walk}>
        {activity}
        {isStill && (
          <Sheet>
            <h1>{title}</h1>
            <Story game={game} scene={scene} />
            {finish}
          </Sheet>
        )}
      </Stage>
    );
  }

  const carried = !ending && (
    <>
      {roster && !speech && !menu && (
        <button type="button" class="choice briefs" onClick={() => setPaused(true)}>
          <span class="unseen">{t("Party menu")}</span>
          {roster.members.map((member) => (
            <Profile key={member.id} game={game} member={member} isBrief />
          ))}
        </button>
      )}
      <Lists game={game} scene={scene} roles={["party", "inventory", "journal"]} />
    </>
  );
  return (
    <main class={grid ? "crawl" : "play"}>
      {grid && <GridPanel game={game} scene={scene} grid={grid} />}
      {picture && <Picture game={game} scene={scene} picture={picture} />}
      <div class="story">
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <Story game={game} scene={scene} />
        {activity}
        {finish || (
          <div id="choices">
            {!isShop(scene) && <Lists game={game} scene={scene} roles={["exits", "things", "actions"]} />}
            {grid && carried}
          </div>
        )}
      </div>
      {!grid && <div id="carried">{carried}</div>}
      {isPaused && roster && !speech && !ending && (
        <div class="veil">
          <Pause game={game} mixer={mixer} scene={scene} roster={roster} close={() => setPaused(false)} />
        </div>
      )}
    </main>
  );
}
