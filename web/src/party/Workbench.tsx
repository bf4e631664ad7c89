/** A menu that has the player's attention, such as a forge's. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Mixer } from "../audio/mixer";
import { type Game, panelsOf } from "../game";
import type { Menu, Scene } from "../protocol";
import { goBack, RANK, useControls, work } from "../ui/menus";
import { Tree } from "../ui/Tree";

interface Props {
  game: Game;
  mixer: Mixer;
  scene: Scene;
  menu: Menu;
}

export function Workbench({ game, mixer, scene, menu }: Props): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const leave = menu.options.at(-1)?.command;
  useControls(RANK.box, (intent) => {
    if (intent !== "cancel") work(box.current, intent);
    else if (!goBack(box.current) && leave && game.pending === 0) game.command(leave);
  });
  return (
    <section ref={box} class="box page workbench" aria-label={menu.label}>
      <Tree game={game} mixer={mixer} root={menu} keeps={1} />
      {panelsOf(scene, "gauge").map(({ id, label, value }) => (
        <p key={id} class="purse" aria-live="polite">
          {label}: <strong>{value}</strong>
        </p>
      ))}
    </section>
  );
}
