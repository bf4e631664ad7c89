/** The battle screen: the party on top, the enemies over the background, and the menu or the text below. */

import type { JSX, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import type { Mixer } from "../audio/mixer";
import { t } from "../billing";
import { controls } from "../controls";
import type { Game } from "../game";
import type { Arena, Scene } from "../protocol";
import { settings } from "../settings";
import { quit } from "../title/Title";
import { focusWithin, goBack, RANK, useControls, work } from "../ui/menus";
import { Tree } from "../ui/Tree";
import { Cue } from "./Cue";
import { Ally, Foe } from "./Fighters";
import { Show } from "./show";

const GAME_OVER_MS = 700;

interface Props {
  game: Game;
  mixer: Mixer;
  scene: Scene;
  arena: Arena;
}

export function Battle({ game, mixer, scene, arena }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  const [aimedAt, setAimedAt] = useState<number[]>([]);
  const show = useMemo(() => {
    const show = new Show(mixer, () => redraw(undefined));
    show.settle(arena);
    show.introduce([...scene.notes, ...(scene.is_turn ? scene.told : [])]);
    return show;
  }, [mixer]);

  useLayoutEffect(() => {
    game.performer = show;
    return () => {
      game.performer = undefined;
      show.cutShort();
    };
  }, [game, show]);

  // The player's setting is told to the game once, so that two browsers on one game do not argue.
  const toldSetting = useRef<boolean>(undefined);
  const isReady = !show.isPlaying && game.pending === 0 && !game.isCutOff;
  useLayoutEffect(() => {
    if (!isReady || toldSetting.current === settings.isTimed) return;
    toldSetting.current = settings.isTimed;
    if (arena.is_timed !== settings.isTimed) game.command(arena.timing_commands[settings.isTimed ? 1 : 0]);
  });

  const isChoosing = isReady && !arena.timing && !arena.is_lost;
  useControls(RANK.battle, (intent) => {
    if (!isReady) {
      if (intent === "confirm" || intent === "cancel") show.hurry();
    } else if (intent === "cancel") goBack(box.current);
    else work(box.current, intent);
  });

  // While there is no menu, the whole screen is the button.
  const onPointerDown = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (event.button !== 0 || (isReady && !arena.timing)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    controls.press("pointer", "confirm");
  };
  const choose = (key: number): void => {
    const aimed = box.current?.querySelectorAll<HTMLElement>(`[data-aim="${key}"]`) ?? [];
    if (aimed.length === 1) aimed[0]?.click();
  };
  const answer = (command: string): void => {
    game.command(command);
    redraw(undefined);
  };
  const side = (isEnemy: boolean, Kind: typeof Ally): JSX.Element[] =>
    show.combatants
      .filter((one) => one.is_enemy === isEnemy && (isEnemy || !one.is_summoned || one.hp[0] > 0))
      .map((one) => (
        <Kind key={one.key} {...{ game, show, one, choose }} isAimedAt={isChoosing && aimedAt.includes(one.key)} />
      ));

  const stage = !isReady ? "playing" : arena.is_lost ? "lost" : arena.timing ? "timing" : "choosing";
  return (
    <main
      class="roam battle"
      data-fight={arena.id}
      data-stage={show.isWaiting ? "won" : stage}
      onPointerDown={onPointerDown}
      onLostPointerCapture={() => controls.release("pointer")}
    >
      <div ref={box} class="theatre">
        <div class="ground">
          {show.background && <img key={show.background} class="backdrop" src={game.picture(show.background)} alt="" />}
          <ul class="foes" aria-label={t("Enemies")}>
            {side(true, Foe)}
          </ul>
        </div>
        <ul class="allies" aria-label={t("Party")}>
          {side(false, Ally)}
        </ul>
        <section class={`box console ${show.isWon ? "spoils" : ""} ${show.isWaiting ? "ready" : ""}`}>
          {isChoosing ? (
            <Tree
              key={game.turn}
              {...{ game, mixer }}
              root={arena.menu}
              point={(trail) => setAimedAt(trail.at(-1)?.aimed_at ?? [])}
            />
          ) : (
            <div role="log">
              {show.lines.map(({ id, text, kind }) => (
                <p key={id} class={kind}>
                  {text}
                </p>
              ))}
            </div>
          )}
        </section>
        {stage === "timing" && arena.timing && <Cue key={game.turn} {...{ mixer, answer }} timing={arena.timing} />}
        {stage === "lost" && <GameOver game={game} arena={arena} />}
      </div>
    </main>
  );
}

function GameOver({ game, arena }: { game: Game; arena: Arena }): JSX.Element {
  const box = useRef<HTMLElement>(null);
  // A player who is pressing on through the last blows must not choose by it.
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (isOpen) focusWithin(box.current);
    const timer = setTimeout(() => setOpen(true), GAME_OVER_MS);
    return () => clearTimeout(timer);
  }, [isOpen]);
  return (
    <section ref={box} class="game-over" inert={!isOpen}>
      <h1>{arena.menu.label}</h1>
      {arena.menu.options.map(({ label, command }) => (
        <button key={label} type="button" class="choice" onClick={() => command && game.command(command)}>
          {label}
        </button>
      ))}
      <button type="button" class="choice" onClick={() => game.close()}>
        {t("Title")}
      </button>
      <button type="button" class="choice" onClick={() => quit(game)}>
        {t("Quit")}
      </button>
    </section>
  );
}
