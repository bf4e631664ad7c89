/** A real-time map, with its chat under it and the player's things beside it. */

import type { JSX, TargetedMouseEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../billing";
import { controls, isHeading } from "../controls";
import { panelsOf } from "../game";
import type { Point } from "../grid/chart";
import { Meter } from "../party/Meter";
import type { Glimpse, Scene, Update } from "../protocol";
import { Lists } from "../ui/Lists";
import { RANK, useControls } from "../ui/menus";
import { Screen } from "../walk/screen";
import { everyFrame, gains, type StageProps } from "../walk/stage";
import { Chat, type Remark } from "./Chat";
import { Field } from "./field";
import { Helm } from "./helm";
import { Kit, Loot, receiving } from "./Kit";
import { drawMinimap } from "./minimap";
import { span } from "./mirror";
import { Overlay } from "./overlay";

const MOST_REMARKS = 150;
/** In tiles. */
const SOUND_REACH = 8;
const FRAME_LAG_MS = 30;
const MINIMAP_MS = 200;

export function LivePanel({ game, mixer, scene, walk, children }: StageProps): JSX.Element {
  const [canvas, glass, minimap] = [
    useRef<HTMLCanvasElement>(null),
    useRef<HTMLCanvasElement>(null),
    useRef<HTMLCanvasElement>(null),
  ];
  const main = useRef<HTMLElement>(null);
  const parts = useRef<{ screen: Screen; helm: Helm; overlay: Overlay; field: Field }>(undefined);
  const [remarks, setRemarks] = useState<Remark[]>([]);
  const [[hp, mostHp], setHealth] = useState<Point>([0, 0]);
  const [newLevel, setNewLevel] = useState<number>();

  useLayoutEffect(() => {
    const [pen, sharpPen] = [canvas.current?.getContext("2d", { alpha: false }), glass.current?.getContext("2d")];
    if (!pen || !sharpPen) return;
    const screen = new Screen(game, pen);
    const field = new Field(game, screen);
    const [helm, overlay] = [new Helm(game, field, screen), new Overlay(sharpPen, screen, field)];
    parts.current = { screen, helm, overlay, field };
    let [count, mappedAt, place] = [0, 0, ""];
    let level = Number.POSITIVE_INFINITY;
    const tell = (kind: Remark["kind"], texts: string[], name?: string): void => {
      const fresh = texts.map((text) => ({ id: count++, kind, name, text }));
      if (fresh.length > 0) setRemarks((earlier) => [...earlier, ...fresh].slice(-MOST_REMARKS));
    };
    const see = (glimpses: Glimpse[]): void => {
      // A last blow is shown on someone who is about to be gone.
      for (const glimpse of glimpses) overlay.show(glimpse, performance.now());
      const { you } = field;
      const isNear = ({ key }: Glimpse): boolean =>
        !!you && span(you.at, field.sight(key)?.at ?? [-99, -99]) <= SOUND_REACH;
      for (const sound of new Set(
        glimpses.filter(isNear).map(({ kind, sound }) => (kind === "speech" ? "chat" : sound)),
      )) {
        if (sound) mixer.cue(sound);
      }
      for (const { key, name, text } of glimpses.filter(({ kind }) => kind === "speech")) {
        tell(key === you?.key ? "own" : key % 4 === 0 ? "speech" : "answer", [text], name);
      }
      field.refresh();
      const amounts = field.you?.amounts;
      if (amounts) setHealth((shown) => (String(shown) === String(amounts) ? shown : amounts));
    };
    const show = (scene: Scene): void => {
      const isNew = place !== scene.view.place;
      place = scene.view.place;
      if (isNew) helm.stop();
      for (const outfit of panelsOf(scene, "outfit")) {
        if (outfit.level > level) setNewLevel(outfit.level);
        level = outfit.level;
      }
      see(scene.moments.flatMap((moment) => (moment.kind === "glimpse" ? [moment.glimpse] : [])));
      const described = isNew ? panelsOf(scene, "prose").flatMap(({ paragraphs }) => paragraphs) : [];
      // What was said comes in the frame that follows, and is the cause of all this.
      setTimeout(() => {
        tell("news", [...scene.notes, ...scene.told, ...described]);
        for (const gain of gains(scene)) tell(gain.startsWith("+") ? "gain" : "news", [gain]);
      }, FRAME_LAG_MS);
    };
    const hear = (update?: Update): void => {
      if (update?.kind === "scene") show(update);
      else field.refresh();
      if (update?.kind === "answer") tell("news", update.text);
      if (update?.kind === "refusal" && !helm.isRefusalPlain) tell("refusal", [update.reason]);
    };
    const stopDrawing = everyFrame((now) => {
      helm.steer(now, field.walk?.is_free === true && !controls.isDistracted);
      screen.draw(now);
      overlay.draw(now);
      if (now > mappedAt + MINIMAP_MS && minimap.current && screen.tiles && !screen.isFading) {
        mappedAt = now;
        drawMinimap(minimap.current, screen.tiles, field);
      }
      const at = screen.isFading ? "" : (screen.hero?.position.map((part) => Number(part.toFixed(3))).join(" ") ?? "");
      if (main.current && main.current.dataset.at !== at) main.current.dataset.at = at;
    });
    if (game.scene) show(game.scene);
    const unwatch = game.watch(hear);
    game.onFrame = see;
    return () => {
      stopDrawing();
      unwatch();
      game.onFrame = undefined;
    };
  }, [game, mixer]);

  // On a phone the page may be scrolled down to the pack, with the map and its speakers out of sight.
  useLayoutEffect(() => void scrollTo(0, 0), [walk.map, walk.is_free]);

  useControls(RANK.map, (intent) => {
    const focused = document.activeElement;
    if (isHeading(intent)) {
      if (focused instanceof HTMLElement) focused.blur();
      parts.current?.helm.tap(intent);
    } else if (intent === "menu") main.current?.querySelector<HTMLElement>(".pack button")?.focus();
    else if (intent === "cancel") order(words ? "say bye" : `face ${parts.current?.field.stance?.facing}`);
    else if (focused instanceof HTMLButtonElement && focused.matches(":focus-visible")) focused.click();
    else parts.current?.helm.confirm();
  });

  const order = (command: string): void => parts.current?.helm.order(command);
  const spot = (event: MouseEvent): Point => parts.current?.screen.spotUnder(event) ?? [0, 0];
  const hover = (event: TargetedMouseEvent<HTMLElement>): void => {
    if (!parts.current) return;
    const sight = parts.current.helm.pointedAt(spot(event));
    parts.current.overlay.hovered = sight?.key;
    event.currentTarget.dataset.verb = (sight && parts.current.field.look(sight)?.verb) ?? "";
  };
  const travel = ({ currentTarget, offsetX, offsetY }: TargetedMouseEvent<HTMLCanvasElement>): void => {
    const scale = (parts.current?.screen.tiles?.map.width ?? 0) / currentTarget.clientWidth;
    parts.current?.helm.click([offsetX * scale, offsetY * scale]);
    scrollTo(0, 0);
  };

  const [[outfit], [hint]] = [panelsOf(scene, "outfit"), panelsOf(scene, "hint")];
  const words = walk.is_free ? panelsOf(scene, "list").find(({ role }) => role === "words") : undefined;
  const listed = panelsOf(scene, "list").find(({ role }) => role === "actions" && walk.is_free)?.entries ?? [];
  const actions = listed.filter(({ id, command }) => id !== "wait" && command);
  const gauges = walk.is_free ? panelsOf(scene, "gauge").filter(({ id }) => id !== "hp" && id !== "weight") : [];
  // A button that was clicked gives up the focus, so that Enter still opens the chat.
  return (
    <main
      ref={main}
      class="realm"
      data-place={walk.map}
      inert={panelsOf(scene, "arena").length > 0}
      onPointerUp={({ target }) => target instanceof Element && target.closest("button")?.blur()}
    >
      <div class="theatre" {...receiving("ground", order)}>
        <canvas ref={canvas} />
        <canvas
          ref={glass}
          class="glass"
          aria-label={t("{1}. Arrow keys walk, Space acts on what is near, and Enter speaks.", scene.view.title)}
          onPointerMove={hover}
          onPointerDown={(event) =>
            event.button === 0 && walk.is_free && parts.current?.helm.click(spot(event), event.pointerType === "touch")
          }
        />
        <p key={walk.map} class="placard">
          {scene.view.title}
        </p>
        {newLevel && (
          <p key={newLevel} class="placard fanfare" aria-hidden="true">
            {t("Level {1}", newLevel)}
          </p>
        )}
        <div class={parts.current?.screen.isHeroLow ? "tray high" : "tray"}>
          {walk.is_free && <Loot game={game} scene={scene} order={order} />}
          {words && (
            <section class="box words" aria-label={words.title}>
              <h2>{words.title}</h2>
              {words.entries.map(({ id, label, command }) => (
                <button key={id} type="button" class="choice" onClick={() => command && order(command)}>
                  {label}
                </button>
              ))}
            </section>
          )}
        </div>
        {children}
      </div>
      <aside>
        <section class="vitals" aria-label={t("You")}>
          {outfit && (
            <p class="stats">
              <b>{t("Level {1}", outfit.level)}</b> <span>{t("ATK {1}", outfit.attack)}</span>{" "}
              <span>{t("DEF {1}", outfit.defence)}</span>
            </p>
          )}
          {mostHp > 0 && <Meter kind="hp" amounts={[hp, mostHp]} />}
          {outfit && <Meter kind="xp" amounts={[outfit.xp[1] - outfit.xp[0], outfit.xp[2] - outfit.xp[0]]} />}
          {gauges.map(({ id, label, value, level }) => (
            <p key={id} class="meter tp" data-gauge={id} style={{ "--share": level }}>
              <small>{label}</small> <span>{value}</span>
            </p>
          ))}
        </section>
        {hint && (
          <p key={hint.text} class="advice" role="status">
            {hint.text}
          </p>
        )}
        <Kit game={game} scene={scene} order={order} />
        <section class="list chart">
          <h2>{scene.view.title}</h2>
          <canvas ref={minimap} aria-label={t("Minimap")} onClick={travel} />
        </section>
        {actions.map(({ id, label, command }) => (
          <button key={id} type="button" class="choice" onClick={() => command && order(command)}>
            {label}
          </button>
        ))}
        <Lists game={game} scene={scene} roles={["journal"]} />
      </aside>
      <Chat remarks={remarks} order={order} />
    </main>
  );
}
