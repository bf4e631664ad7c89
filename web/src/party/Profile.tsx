/** One of the party, with their level and stats. */

import type { JSX } from "preact";
import type { Game } from "../game";
import type { Member } from "../protocol";
import { Meter } from "./Meter";

export function Profile({ game, member, isBrief }: { game: Game; member: Member; isBrief?: boolean }): JSX.Element {
  return (
    <article class={isBrief ? "profile brief" : "profile"}>
      {member.portrait && <img src={game.picture(member.portrait)} alt="" />}
      <div class="vitals">
        <h2>
          {member.name} <small>{isBrief ? member.level : `${member.class} ${member.level}`}</small>
        </h2>
        <Meter kind="hp" amounts={member.hp} />
        {member.tp[1] > 0 && <Meter kind="tp" amounts={member.tp} />}
        {!isBrief && <Meter kind="xp" amounts={member.xp} />}
      </div>
      {!isBrief && (
        <dl>
          {member.stats.map(([id, name, value]) => (
            <div key={id}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </article>
  );
}
