/** What is in the air over the board: a haze round the player, and things in flight. */

import { Container, Sprite } from "pixi.js";
import type { Flight, Haze } from "../protocol";
import { DRAW_SECONDS, OFFSETS, type Point, STRIDE_SECONDS } from "./chart";
import type { Textures } from "./textures";

const WISPS = 14;
const WISP_SECONDS = 4;
const PLAIN_HAZE = [150, 190, 70];

interface Flying {
  flight: Flight;
  from: Point;
  sprite: Sprite;
  seconds: number;
}

export class Air {
  readonly layer = new Container();
  private readonly wisps = Array.from({ length: WISPS }, () => this.layer.addChild(new Sprite({ anchor: 0.5 })));
  private flying: Flying[] = [];
  private image: string | null = null;
  private strength = 0;
  private seconds = 0;

  launch(flight: Flight, from: Point): void {
    const sprite = this.layer.addChild(new Sprite({ anchor: 0.5, visible: false }));
    this.flying.push({ flight, from, sprite, seconds: -DRAW_SECONDS });
  }

  update(seconds: number, haze: Haze | null, hero: Point, side: number, textures: Textures, isStill: boolean): void {
    this.seconds += isStill ? 0 : seconds;
    this.strength += ((haze?.strength ?? 0) - this.strength) * Math.min(1, 4 * seconds);
    this.image = haze ? haze.image : this.image;
    const texture = this.image ? textures.picture(this.image) : textures.glow(PLAIN_HAZE, [0, 0.5], [1, 0]);
    this.wisps.forEach((wisp, index) => {
      // They come from every side, so that they tell the player nothing but the strength.
      const [life, angle] = [this.seconds / WISP_SECONDS + index * 0.618, index * 2.4];
      const [age, reach] = [life % 1, 0.35 + 0.07 * ((index * 5) % 9)];
      wisp.alpha = Math.sin(Math.PI * age) * Math.min(1, Math.max(0, this.strength ** 1.5 * WISPS - index)) * 0.85;
      wisp.visible = texture !== undefined && wisp.alpha > 0.02;
      if (!texture || !wisp.visible) return;
      const turn = angle + Math.floor(life) + 0.5 * age;
      wisp.texture = texture;
      wisp.setSize(side * (0.55 + 0.45 * age));
      wisp.position.set(
        (hero[0] + 0.5 + reach * Math.cos(turn)) * side,
        (hero[1] + 0.7 + reach * Math.sin(turn) - 0.5 * age) * side,
      );
    });
    this.flying = this.flying.filter((flying) => this.fly(flying, seconds, side, textures));
  }

  /** Says whether it is still in the air. */
  private fly(flying: Flying, seconds: number, side: number, textures: Textures): boolean {
    flying.seconds += seconds;
    const { flight, sprite, from } = flying;
    const strides = flying.seconds / STRIDE_SECONDS;
    if (strides >= flight.path.length) {
      sprite.destroy();
      return false;
    }
    let [x, y] = from;
    flight.path.forEach((heading, index) => {
      const [[across, down], part] = [OFFSETS[heading], Math.min(1, Math.max(0, strides - index))];
      [x, y] = [x + across * part, y + down * part];
      if (part > 0) sprite.rotation = Math.atan2(down, across);
    });
    const texture = flight.image ? textures.picture(flight.image) : textures.plainFigure("→");
    sprite.visible = texture !== undefined && strides > 0;
    if (texture) sprite.texture = texture;
    sprite.alpha = Math.min(1, 2.5 * (flight.path.length - strides));
    sprite.setSize(0.55 * side);
    sprite.position.set((x + 0.5) * side, (y + 0.45) * side);
    return true;
  }
}
