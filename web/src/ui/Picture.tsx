/** A layered picture with its hotspots. A new place fades in over the last. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Game, PanelOf } from "../game";
import type { Area, Layer, Scene } from "../protocol";

export function Picture({
  game,
  scene,
  picture,
}: {
  game: Game;
  scene: Scene;
  picture: PanelOf<"picture">;
}): JSX.Element | null {
  const { width, height, layers, hotspots } = picture;
  // The last place stays underneath, so that nothing flashes while the next one loads.
  const shown = useRef<{ place: string; layers: Layer[] }[]>([]);
  const earlier = shown.current.filter(({ place }) => place !== scene.view.place).slice(-1);
  shown.current = [...(layers.length > 0 ? earlier : []), { place: scene.view.place, layers }];
  if (layers.length === 0 && scene.pictures.length === 0) return null;

  const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  const placed = (area: Area): Record<string, string> => ({
    left: percent(area.x, width),
    top: percent(area.y, height),
    width: percent(area.width, width),
    height: percent(area.height, height),
  });
  const reveal = (event: Event): void => (event.currentTarget as Element).classList.add("loaded");
  const side = ({ x, width: across }: Area): string =>
    ["left", "middle", "middle", "right"][Math.floor((4 * (x + across / 2)) / width)] ?? "right";

  // Every hotspot is also a button in the lists, which is where keyboards and screen readers find it.
  return (
    <div class="picture" aria-hidden="true" style={{ "--ratio": width / height }}>
      {shown.current.map(({ place, layers }) => (
        <div key={place} class={place === scene.view.place ? "place" : "place past"}>
          {layers.map(({ image, area }) => (
            <img
              key={`${image} ${area?.x}`}
              class={area ? "layer thing" : "layer"}
              src={game.picture(image)}
              alt=""
              style={area ? placed(area) : undefined}
              onLoad={reveal}
            />
          ))}
        </div>
      ))}
      {scene.pictures.map((path) => (
        <img key={`${game.turn} ${path}`} class="moment" src={game.picture(path)} alt="" />
      ))}
      {hotspots.map(({ area, role, button }) => (
        <button
          key={`${scene.view.place} ${button.command} ${area.x} ${area.y}`}
          type="button"
          class={`spot ${side(area)} ${role === "exits" ? "way" : ""}`}
          tabIndex={-1}
          style={placed(area)}
          onClick={(event) => event.detail < 2 && game.command(button.command)}
        >
          <span>{button.label}</span>
        </button>
      ))}
    </div>
  );
}
