/** A tile map, with what is said and shown over it. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../billing";
import { controls, type Intent, isHeading } from "../controls";
import { panelsOf } from "../game";
import { Pause } from "../party/Pause";
import type { Scene, Update, Walk } from "../protocol";
import { Bearings } from "../society/Bearings";
import { keyName } from "../ui/Keys";
import { RANK, useControls } from "../ui/menus";
import { Bag, Message, Pad } from "./Boxes";
import { ahead, bodyAt, Pilot } from "./pilot";
import { Screen } from "./screen";
import { everyFrame, gains, type StageProps } from "./stage";

const NOTICE_MS = 4000;
const MS_A_LETTER = 50;
const NOTICE_LETTERS = 70;
const MOST_NOTICES = 4;

export function WalkPanel({ game, mixer, scene, walk, children }: StageProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const parts = useRef<{ screen: Screen; pilot: Pilot }>(undefined);
  const [message, setMessage] = useState<string[]>([]);
  const [notices, setNotices] = useState<{ text: string; id: number }[]>([]);
  const [isBagOpen, setBagOpen] = useState(false);
  const isHeld = useRef(false);
  isHeld.current = message.length > 0 || isBagOpen;
  const [[roster], [arena]] = [panelsOf(scene, "roster"), panelsOf(scene, "arena")];
  // The pause menu stays open through commands, and shows their answers itself.
  const isPaused = useRef(false);
  isPaused.current = isBagOpen && roster !== undefined;

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d", { alpha: false });
    if (!pen) return;
    const screen = new Screen(game, pen);
    const pilot = new Pilot(game, screen, () => mixer.cue("bump"));
    parts.current = { screen, pilot };
    let [current, count]: [Walk | undefined, number] = [undefined, 0];
    const tell = (text: string[]): void => {
      if (text.length > 0) isHeld.current = true;
      setMessage((earlier) => (text.length > 0 ? [...earlier, ...text] : earlier));
    };
    const show = (scene: Scene): void => {
      const [wasBusy, was] = [current?.is_free === false, current?.map];
      [current] = panelsOf(scene, "walk");
      if (current) screen.show(current, scene.is_turn);
      if (isPaused.current && current?.is_free && scene.is_turn && current.map === was) return;
      const isFighting = panelsOf(scene, "arena").length > 0;
      if (isFighting || !pilot.isRefusalPlain) setBagOpen(false);
      // In a generated country the foot of the picture repeats whatever still matters.
      const isOutdated = current?.map !== was || scene.told.length > 0 || panelsOf(scene, "atlas").length > 0;
      if (current?.generated && isOutdated) setNotices([]);
      if (isFighting) return;
      // A line of dialogue has the box, so what else happens meanwhile goes in the corner.
      const told = scene.view.ending ? [] : scene.told;
      const isBusy = !current?.is_free || (wasBusy && told.every((text) => text.length < NOTICE_LETTERS));
      const fresh = [...(isBusy ? told : []), ...gains(scene)].map((text) => ({ text, id: count++ }));
      tell([...game.remarks, ...(isBusy ? [] : told)]);
      if (fresh.length === 0) return;
      setNotices((earlier) => [...earlier, ...fresh].slice(-MOST_NOTICES));
      const lasts = Math.max(NOTICE_MS, MS_A_LETTER * fresh.map(({ text }) => text).join("").length);
      setTimeout(() => setNotices((all) => all.filter((notice) => !fresh.includes(notice))), lasts);
    };
    const hear = (update?: Update): void => {
      if (update?.kind === "scene") show(update);
      if (update?.kind === "refusal" || !update) screen.correct();
      const isWorthTelling = update?.kind === "answer" || (update?.kind === "refusal" && !pilot.isRefusalPlain);
      if (isWorthTelling && !isPaused.current && !game.performer) tell(game.remarks);
      pilot.isRefusalPlain = false;
    };
    const stopDrawing = everyFrame((now) => {
      if (!current?.is_free || isHeld.current || screen.isFading || controls.isDistracted) pilot.stop();
      else pilot.steer(current, now);
      if (pen.canvas.ariaBusy !== String(screen.isFading)) pen.canvas.ariaBusy = String(screen.isFading);
      // A battle hides the map, and needs the time.
      if (!game.performer) screen.draw(now);
    });
    if (game.scene) show(game.scene);
    const unwatch = game.watch(hear);
    return () => {
      stopDrawing();
      unwatch();
    };
  }, [game, mixer]);

  useControls(RANK.map, (intent) => {
    if (isHeading(intent)) parts.current?.pilot.tap(intent);
    else if (intent === "confirm") parts.current?.pilot.confirm();
    else if (walk.is_free) setBagOpen(true);
  });

  const dismiss = (intent?: Intent): void => {
    setMessage([]);
    if (intent === "menu") setBagOpen(walk.is_free);
  };

  const onPointerDown = (event: PointerEvent): void => {
    if (!parts.current || event.button !== 0) return;
    if (walk.is_free && !isHeld.current) parts.current.pilot.goTo(walk, parts.current.screen.tileUnder(event));
    else {
      setBagOpen(false);
      // A click anywhere on the picture does what one on the box would.
      [...document.querySelectorAll<HTMLElement>(".talk")].at(-1)?.click();
    }
  };

  const [you] = walk.walkers;
  const isIdle = walk.is_free && !isHeld.current;
  const faced = you && isIdle && bodyAt(walk, ahead(you.at, you.facing));
  return (
    <main
      class="roam"
      data-place={scene.view.place}
      data-title={scene.view.title}
      data-at={you?.at.join(" ")}
      data-free={isIdle}
      data-generated={!!walk.generated}
      inert={!!arena}
    >
      <div class={parts.current?.screen.isHeroLow ? "theatre hero-low" : "theatre"}>
        <canvas
          ref={canvas}
          aria-label={t("{1}. Arrow keys walk, Enter talks, and M lists what is here.", scene.view.title)}
          onPointerDown={onPointerDown}
        />
        {!walk.generated && (
          <p key={walk.map} class="placard">
            {scene.view.title}
          </p>
        )}
        <div class="notices" aria-live="polite">
          {notices.map(({ id, text }) => (
            <p key={id} class="notice">
              {text}
            </p>
          ))}
        </div>
        {faced && (
          <p class="hint">
            {faced.label} <kbd>{keyName(controls.keys.confirm[0])}</kbd>
          </p>
        )}
        {isIdle && walk.generated && <Bearings game={game} scene={scene} />}
        {isIdle && (
          <button type="button" class="pass bag" onClick={() => setBagOpen(true)}>
            {roster ? t("Menu") : t("Bag")} <kbd>{keyName(controls.keys.menu[0])}</kbd>
          </button>
        )}
        {scene.view.ending &&
          scene.pictures.map((path) => <img key={path} class="finale" src={game.picture(path)} alt="" />)}
        {/* A line of dialogue waits its turn, since it takes the same place as a message. */}
        {!(message.length > 0 && panelsOf(scene, "speech").length > 0) && children}
        {message.length > 0 && <Message text={message} close={dismiss} />}
        {isBagOpen && !roster && <Bag game={game} scene={scene} close={() => setBagOpen(false)} />}
        {isBagOpen && roster && <Pause {...{ game, mixer, scene, roster }} close={() => setBagOpen(false)} />}
      </div>
      <Pad />
    </main>
  );
}
