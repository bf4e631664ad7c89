/** The tiles that are in sight. It costs the same on a grid of any size. */

import { Container, Sprite, type Texture } from "pixi.js";
import { type Chart, exitsOf, HEADINGS, OFFSETS, type Point } from "./chart";
import type { Textures } from "./textures";

/** Scatters a cell over `count` pictures, with the first ones the commonest. */
function pick(x: number, y: number, count: number): number {
  const noise = Math.abs(Math.sin(x * 12.9 + y * 78.2 + 1) * 43758.5) % 1;
  return Math.floor(noise ** 3 * count);
}

export class Ground {
  readonly layer = new Container();
  private used = 0;
  private laid = "";

  invalidate(): void {
    this.laid = "";
  }

  /** Lays the cells from `first` to `last`. On a grid that wraps, each is laid once, where it is nearest to `hero`. */
  lay(chart: Chart, textures: Textures, side: number, first: Point, last: Point, hero: Point): void {
    const key = `${first} ${last} ${hero}`;
    if (key === this.laid) return;
    [this.laid, this.used] = [key, 0];
    const known = (x: number, y: number) => {
      const [across, down] = chart.between(hero, [x, y]);
      return across === x - hero[0] && down === y - hero[1] ? chart.cell(x, y) : undefined;
    };
    const [fog, mouths] = [chart.grid?.fog ?? [], [] as [Texture, Point, number][]];
    for (let y = first[1]; y <= last[1]; y++) {
      for (let x = first[0]; x <= last[0]; x++) {
        const [cell, rock] = [known(x, y), fog[pick(x, y, fog.length)]];
        const image = cell ? cell.tile?.image : rock;
        const texture = image ? textures.picture(image) : cell && textures.plainCell(cell);
        const turns = cell?.tile?.quarter_turns ?? 0;
        if (!texture) continue;
        this.put(texture, [x, y], side, turns);
        for (const heading of cell ? exitsOf(cell) : []) {
          const [[across, down], edge] = [OFFSETS[heading], HEADINGS.at(HEADINGS.indexOf(heading) - turns) ?? heading];
          if (!known(x + across, y + down)) mouths.push([textures.mouth(texture, edge), [x + across, y + down], turns]);
        }
      }
    }
    for (const [texture, at, turns] of mouths) this.put(texture, at, side, turns);
    for (const spare of this.layer.children.slice(this.used)) spare.visible = false;
  }

  private put(texture: Texture, [x, y]: Point, side: number, quarterTurns: number): void {
    const pooled = this.layer.children[this.used++];
    const sprite = pooled instanceof Sprite ? pooled : this.layer.addChild(new Sprite({ anchor: 0.5 }));
    Object.assign(sprite, { texture, visible: true, angle: 90 * quarterTurns });
    sprite.setSize(side);
    sprite.position.set((x + 0.5) * side, (y + 0.5) * side);
  }
}
