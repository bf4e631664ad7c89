/** A province's map: its settlements in their rulers' colours, and the routes with their fares. */

import type { JSX } from "preact";
import { t } from "../billing";
import type { Game } from "../game";
import type { Atlas as Chart, Landmark } from "../protocol";

const SIDE = 900;
const DASHES = ["4 9", "18 10", "none", "none"];
const RADII = [6, 14, 18, 22];

const at = ({ at: [x, y] }: Pick<Landmark, "at">): [number, number] => [x * SIDE, y * SIDE];

/** A middle, and how far the thing reaches across and down from it. */
type Patch = [number, number, number, number];

const overlap = ([x, y, across, down]: Patch, other: Patch): number =>
  Math.max(0, across + other[2] - Math.abs(x - other[0])) * Math.max(0, down + other[3] - Math.abs(y - other[1]));

/** Puts a name on whichever side of its mark hides least, and adds it to what is taken. */
function placeName(landmark: Landmark, taken: Patch[]): { x: number; y: number } {
  const [[x, y], reach, side] = [at(landmark), 8.5 * landmark.name.length, landmark.is_named_above ? -44 : 44];
  const hidden = (patch: Patch): number => taken.reduce((sum, other) => sum + overlap(patch, other), 0);
  const [best] = [0, reach - 20, 20 - reach, reach + 34, -reach - 34]
    .flatMap((across, nth) =>
      (nth < 3 ? [side, -side] : [0]).map(
        (down): Patch => [Math.min(SIDE - reach, Math.max(reach, x + across)), y + down, reach, 16],
      ),
    )
    .sort((a, b) => hidden(a) - hidden(b)) as [Patch];
  taken.push(best);
  return { x: best[0], y: best[1] + 9 };
}

export function Atlas({ game, atlas }: { game: Game; atlas: Chart }): JSX.Element {
  const { landmarks, routes, powers, you } = atlas;
  const legs = routes.flatMap((route) => {
    const [from, to] = route.ends.map((end) => landmarks[end]);
    if (!from || !to) return [];
    const [start, end, via] = [at(from), at(to), at({ at: route.via })];
    const pull = ([0, 1] as const).map((axis) => 2 * via[axis] - (start[axis] + end[axis]) / 2);
    return [{ ...route, via, path: `M${start}Q${pull} ${end}` }];
  });
  const taken: Patch[] = [
    ...landmarks.filter(({ size }) => size > 0).map((town): Patch => [...at(town), 26, 26]),
    ...legs.map(({ via }): Patch => [...via, 15, 12]),
  ];
  if (you) taken.push([you[0] * SIDE, you[1] * SIDE - 40, 20, 28]);
  return (
    <figure class="atlas">
      <svg viewBox={`-10 -10 ${SIDE + 20} ${SIDE + 30}`} role="img" aria-label={t("A map of {1}", atlas.name)}>
        <rect x={-10} y={-10} width={SIDE + 20} height={SIDE + 30} rx={14} fill="#f4ecd8" />
        <rect x={-10} y={-10} width={SIDE + 20} height={SIDE + 30} rx={14} fill={atlas.colour} opacity={0.22} />
        {legs.map(({ ends, grade, path }) => (
          <path
            key={String(ends)}
            d={path}
            fill="none"
            stroke-width={4 + 1.5 * grade}
            stroke-dasharray={DASHES[grade]}
          />
        ))}
        {legs.map(({ ends, fare, via }) => (
          <text key={String(ends)} class="fare" x={via[0]} y={via[1] + 7}>
            {fare}
          </text>
        ))}
        {[...landmarks].reverse().map((landmark) => {
          const [[x, y], { name, kind, size, command, is_sought }] = [at(landmark), landmark];
          const power = powers[landmark.power];
          return (
            // biome-ignore lint/a11y/noStaticElementInteractions: the list beside the map has the same choices
            <g key={name} class={command ? "open" : ""} onClick={() => command && game.command(command)}>
              <title>{`${name}, ${kind}: ${power?.name}`}</title>
              {is_sought && <circle class="sought" cx={x} cy={y} r={(RADII[size] ?? 0) + 14} />}
              <circle cx={x} cy={y} r={RADII[size]} fill={power?.colour} stroke-width={size > 0 ? 4 : 1.5} />
              {size > 0 && (
                <text {...placeName(landmark, taken)} font-size={24 + 2 * size}>
                  {name}
                </text>
              )}
            </g>
          );
        })}
        {you && <path class="you" d={`M${at({ at: you })}m0-8l-15-30a18 18 0 1 1 30 0z`} />}
      </svg>
      <figcaption>
        {powers
          .filter(({ note }) => note !== "0")
          .map(({ name, colour, note }) => (
            <span key={name}>
              <i style={{ background: colour }} />
              {name} ({note})
            </span>
          ))}
        <span>{t("Heavier lines are dearer coaches. Small dots are farms, mines, ruins and outposts.")}</span>
      </figcaption>
    </figure>
  );
}
