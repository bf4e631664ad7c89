/** Those who fight: the party's cards, and the enemies on the field. */

import type { JSX } from "preact";
import { t } from "../billing";
import type { Game } from "../game";
import { Meter } from "../party/Meter";
import type { Combatant, Strip } from "../protocol";
import type { Flourish, Show } from "./show";

/** In the pixels of the pictures. */
const FIELD_WIDTH = 640;
/** Above this height, a name over the head would be behind the party. */
const TALLEST_TAGGED = 190;

interface Props {
  game: Game;
  show: Show;
  one: Combatant;
  isAimedAt: boolean;
  choose: (key: number) => void;
}

function Frames({ game, strip, class: look }: { game: Game; strip: Strip; class: string }): JSX.Element {
  const style = {
    "--frames": strip.frames,
    "--width": strip.size[0] / FIELD_WIDTH,
    aspectRatio: strip.size.join(" / "),
    backgroundImage: `url("${game.picture(strip.image)}")`,
  };
  return <div class={`frames ${look} ${strip.frames > 1 ? "moving" : ""}`} style={style} />;
}

function Badges({ game, one }: { game: Game; one: Combatant }): JSX.Element {
  return (
    <ul class="badges">
      {one.statuses.map(({ id, name, icon, stacks, rounds }) => (
        <li key={id} title={rounds === null ? name : t("{1}. Rounds left: {2}", name, rounds)}>
          {icon ? <img src={game.picture(icon)} alt={name} /> : name}
          {stacks > 1 && <b>{stacks}</b>}
        </li>
      ))}
    </ul>
  );
}

function Flourishes({ game, all }: { game: Game; all: Flourish[] }): JSX.Element {
  return (
    <>
      {all.map(({ id, beat: { kind, animation, amount } }) => (
        <div key={id} class="flourish" style={{ "--drift": (id % 3) - 1 }} aria-hidden="true">
          {animation && <Frames game={game} strip={animation} class="effect" />}
          {amount !== null && <b class={`amount ${kind}`}>{amount}</b>}
        </div>
      ))}
    </>
  );
}

function looks({ show, one, isAimedAt }: Props): { own: Flourish[]; classes: string } {
  const own = show.flourishes.filter(({ beat }) => beat.subject?.key === one.key);
  const last = own.at(-1);
  // A second blow must have another class, or the browser would not play its animation again.
  const moved =
    last && `${last.beat.kind} ${(own.filter(({ beat }) => beat.kind === last.beat.kind).length % 2 && "odd") || ""}`;
  const isDown = one.hp[0] === 0 && last?.beat.kind !== "hit" && last?.beat.kind !== "critical";
  const flags = [moved, isDown && "fallen", isAimedAt && "aimed", show.acting === one.key && "acting"];
  return { own, classes: flags.filter(Boolean).join(" ") };
}

export function Ally(props: Props): JSX.Element {
  const [{ game, one, choose }, { own, classes }] = [props, looks(props)];
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the menu lists the same targets
    <li class={`ally ${one.is_summoned ? "summoned" : ""} ${classes}`} onClick={() => choose(one.key)}>
      {one.picture && <Frames game={game} strip={one.picture} class="body" />}
      <div class="vitals">
        <strong>{one.name}</strong>
        <Meter kind="hp" amounts={one.hp} />
        {one.tp[1] > 0 && !one.is_summoned && <Meter kind="tp" amounts={one.tp} />}
      </div>
      <Badges game={game} one={one} />
      <Flourishes game={game} all={own} />
    </li>
  );
}

export function Foe(props: Props): JSX.Element {
  const [{ game, one, choose }, { own, classes }] = [props, looks(props)];
  const [width, height] = one.picture?.size ?? [96, 96];
  const style = {
    "--width": width / FIELD_WIDTH,
    "--count": props.show.combatants.filter((all) => all.is_enemy).length,
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the menu lists the same targets
    <li class={`foe ${height > TALLEST_TAGGED ? "tall" : ""} ${classes}`} style={style} onClick={() => choose(one.key)}>
      {one.picture ? (
        <Frames game={game} strip={one.picture} class="body" />
      ) : (
        <div class="body plain">{one.name[0]}</div>
      )}
      <div class="tag">
        <Badges game={game} one={one} />
        <b>{one.name}</b>
      </div>
      <Meter kind="hp" amounts={one.hp} />
      <Flourishes game={game} all={own} />
    </li>
  );
}
