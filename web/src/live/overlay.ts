/** What is drawn over a real-time map at the screen's own sharpness: names, health, speech and blows. */

import type { Point } from "../grid/chart";
import type { Glimpse, GlimpseKind, Key, Sight } from "../protocol";
import type { Screen } from "../walk/screen";
import { TILE } from "../walk/tiles";
import type { Field } from "./field";
import { REACH } from "./mirror";

const FONT = 'system-ui, "Segoe UI", "Liberation Sans", sans-serif';
const FLOAT_MS = 1100;
const BUBBLE_WIDTH = 170;
const LINE_HEIGHT = 13;
const MOST_BUBBLES = 6;
const COLOURS: Partial<Record<GlimpseKind, string>> = {
  miss: "#d8d4e4",
  critical: "#ffd34d",
  heal: "#8cf08a",
  cry: "#ffe9a8",
};

type Box = [left: number, top: number, width: number, height: number];

export class Overlay {
  hovered: Key | undefined;
  /** On a small screen the words are larger, against the map. */
  private zoom = 1;
  /** The middle and the width of each name in this frame. */
  private names: [x: number, y: number, width: number][] = [];
  private floats: { glimpse: Glimpse; born: number; at: Point }[] = [];
  private readonly bubbles = new Map<Key, { lines: string[]; width: number; until: number }>();

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly screen: Screen,
    private readonly field: Field,
  ) {}

  show(glimpse: Glimpse, now: number): void {
    const sight = this.field.sight(glimpse.key);
    const [at, by] = [
      (sight && this.crown(sight)) ?? this.floats.findLast((one) => one.glimpse.key === glimpse.key)?.at,
      this.field.sight(glimpse.by),
    ];
    if (by && sight) this.screen.figure(this.id(by))?.lunge(sight.at, now);
    if (!at) return;
    // Several at once would be a smear.
    const isLike = ({ glimpse: { kind, key } }: { glimpse: Glimpse }): boolean =>
      kind === "miss" && key === glimpse.key;
    if (glimpse.kind === "miss" && this.floats.some(isLike)) return;
    if (glimpse.kind !== "speech") this.floats.push({ glimpse, born: now, at });
    else {
      const lines = this.wrap(glimpse.text);
      const width = Math.max(...lines.map((line) => Math.min(BUBBLE_WIDTH, this.pen.measureText(line).width)));
      this.bubbles.delete(glimpse.key);
      this.bubbles.set(glimpse.key, { lines, width, until: now + 2500 + 55 * glimpse.text.length });
    }
  }

  private id({ key }: Sight): string {
    return key === this.field.you?.key ? "you" : `#${key}`;
  }

  /** The point of the map, in tiles, that is just over someone's head. */
  private crown(sight: Sight): Point | undefined {
    const figure = this.screen.figure(this.id(sight));
    return figure && [figure.position[0] + 0.5, figure.position[1] + 1 - figure.height / TILE];
  }

  private wrap(text: string): string[] {
    this.pen.font = `11px ${FONT}`;
    const lines = [""];
    for (const word of text.match(/\S{1,26}/g) ?? []) {
      const longer = `${lines.at(-1)} ${word}`.trim();
      if (this.pen.measureText(longer).width > BUBBLE_WIDTH && lines.at(-1)) lines.push(word);
      else lines[lines.length - 1] = longer;
    }
    return lines;
  }

  draw(now: number): void {
    const { pen, screen } = this;
    const width = Math.round(pen.canvas.clientWidth * devicePixelRatio);
    const height = Math.round((width * screen.size[1]) / screen.size[0]);
    if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height });
    this.zoom = Math.min(1.7, Math.max(1, screen.size[0] / pen.canvas.clientWidth));
    pen.setTransform(width / screen.size[0], 0, 0, width / screen.size[0], 0, 0);
    pen.clearRect(0, 0, ...screen.size);
    Object.assign(pen, { textAlign: "center", lineJoin: "round", globalAlpha: 1 - screen.darkness });
    this.shadeTheUnseen();
    this.names = [];
    // People who stand still may not be among the sights, which have names of their own.
    const named = this.field.sights.map((sight) => this.field.look(sight)?.name);
    for (const { id, label } of this.field.bystanders) {
      const at = screen.figure(id)?.position;
      if (at && !named.includes(label)) this.name(label, screen.pixel([at[0] + 0.5, at[1] + 1]), "#fff3cf");
    }
    for (const sight of this.field.sights) this.label(sight);
    this.floats = this.floats.filter(({ born }) => now - born < FLOAT_MS);
    for (const { glimpse, born, at } of this.floats)
      this.float(glimpse, screen.pixel(at), Math.max(0, now - born) / FLOAT_MS);
    pen.globalAlpha = 1 - screen.darkness;
    const shrunk = (at: Point): Point => screen.pixel(at).map((part) => part / this.zoom) as Point;
    const [x, y] = shrunk(screen.hero?.position ?? [0, 0]);
    // No bubble is to hide the player.
    const boxes: Box[] = [[x, y - 4, TILE / this.zoom, TILE / this.zoom]];
    pen.scale(this.zoom, this.zoom);
    for (const [key, { lines, width, until }] of [...this.bubbles].reverse()) {
      const sight = this.field.sight(key);
      const at = sight && this.crown(sight);
      if (!at || now > until) this.bubbles.delete(key);
      else if (boxes.length <= MOST_BUBBLES) this.bubble(shrunk(at), lines, width + 12, boxes);
    }
  }

  private shadeTheUnseen(): void {
    const { pen, screen } = this;
    const [x] = screen.pixel(screen.hero?.position ?? [0, 0]);
    for (const [edge, way] of [
      [x - REACH * TILE, -1],
      [x + (REACH + 1) * TILE, 1],
    ] as const) {
      const shade = pen.createLinearGradient(edge - way * TILE, 0, edge + way * 2 * TILE, 0);
      shade.addColorStop(0, "#0c0b1400");
      shade.addColorStop(1, "#0c0b1455");
      pen.fillStyle = shade;
      pen.fillRect(edge - way * TILE, 0, way * screen.size[0], screen.size[1]);
    }
  }

  private write(text: string, [x, y]: Point, colour: string, size: number): void {
    Object.assign(this.pen, {
      font: `600 ${size * this.zoom}px ${FONT}`,
      fillStyle: colour,
      strokeStyle: "#16151fe0",
      lineWidth: 2.5,
    });
    this.pen.strokeText(text, x, y);
    this.pen.fillText(text, x, y);
  }

  /** It goes under any that it would hide. */
  private name(text: string, [x, y]: Point, colour: string): void {
    const line = 10 * this.zoom;
    this.pen.font = `600 ${9 * this.zoom}px ${FONT}`;
    const { width } = this.pen.measureText(text);
    const isTaken = (): boolean =>
      this.names.some((one) => Math.abs(one[0] - x) < (one[2] + width) / 2 && Math.abs(one[1] - y) < line - 1);
    if (isTaken()) y += line;
    this.names.push([x, y, width]);
    this.write(text, [x, y + 9], colour, 9);
  }

  private label(sight: Sight): void {
    const { pen, field, screen } = this;
    const [crown, look, figure] = [this.crown(sight), field.look(sight), screen.figure(this.id(sight))];
    if (!crown || !look || !figure) return;
    const [[x, top], [, foot]] = [screen.pixel(crown), screen.pixel([0, figure.position[1] + 1])];
    const [[amount, most], isOwn] = [sight.amounts, sight.owner === field.you?.key];
    const [isQuarry, isHovered] = [sight.key === field.quarry, sight.key === this.hovered];
    if (isQuarry) {
      Object.assign(pen, { strokeStyle: "#ff5a48", lineWidth: 1.5 });
      pen.beginPath();
      pen.ellipse(x, foot - 4, 15 * look.size, 6 * look.size, 0, -0.5, Math.PI + 0.5);
      pen.stroke();
    }
    if (look.role === "litter" && amount > 0) this.write("✦", [x + 10, foot - 16], "#ffe27a", 9);
    if (most > 0 && !look.is_tally && (amount < most || isQuarry || isHovered)) {
      // Over the head of someone just south of the player, it would be drawn across the player.
      const y = String([sight.at[0], sight.at[1] - 1]) === String(field.stance?.at) ? foot + 1 : top;
      pen.fillStyle = "#16151fd0";
      pen.fillRect(x - 14, y - 5, 28, 5);
      pen.fillStyle = `hsl(${(110 * amount) / most} 75% 52%)`;
      pen.fillRect(x - 13, y - 4, (26 * amount) / most, 3);
    }
    // The name of an animal that is behind the player would seem to be theirs.
    if (isOwn && String(sight.at) === String(field.stance?.at)) return;
    if (isHovered || isOwn || look.verb === "talk" || (sight.name && sight !== field.you)) {
      const owner = isOwn ? "yours" : field.sight(sight.owner)?.name;
      const colour = sight.name ? "#bfe3ff" : isOwn ? "#c4f59a" : look.role === "hostile" ? "#ffb3a8" : "#fff3cf";
      this.name(owner ? `${look.name} (${owner})` : (sight.name ?? look.name), [x, foot], colour);
    }
  }

  private float({ kind, amount, text, key }: Glimpse, [x, y]: Point, age: number): void {
    const words = {
      miss: "miss",
      hit: `${amount}`,
      critical: `${amount}!`,
      heal: `+${amount}`,
      cry: text,
      speech: text,
    }[kind];
    const colour = COLOURS[kind] ?? (key === this.field.you?.key ? "#ff7d6b" : "#fff");
    this.pen.globalAlpha = Math.min(1, 3 * (1 - age)) * (kind === "miss" ? 0.7 : 1);
    this.write(
      words,
      [x + (kind === "miss" ? 12 : 0), y - 6 - 20 * Math.sqrt(age)],
      colour,
      { miss: 8, critical: 17 }[kind as string] ?? 12,
    );
  }

  /** It rises over any that it would hide. */
  private bubble([x, y]: Point, lines: string[], width: number, boxes: Box[]): void {
    const { pen } = this;
    const height = lines.length * LINE_HEIGHT + 7;
    const [[heroLeft = 0, heroTop = 0, side = 0] = []] = boxes;
    let top = y - height - 12;
    // It goes beside the player, since over their head it would seem to be theirs.
    const isOnHero = Math.abs(heroLeft + side / 2 - x) < (width + side) / 2 && heroTop + side > top && heroTop < y - 12;
    const last = this.screen.size[0] / this.zoom - width - 2;
    const isLeft = heroLeft + side + 1 > last || (x < heroLeft && heroLeft > width + 3);
    const wanted = !isOnHero ? x - width / 2 : isLeft ? heroLeft - width - 1 : heroLeft + side + 1;
    const left = Math.min(last, Math.max(2, wanted));
    for (const box of boxes.toSorted((a, b) => b[1] - a[1])) {
      const isClear = left > box[0] + box[2] || left + width < box[0] || top > box[1] + box[3] || top + height < box[1];
      if (!isClear) top = box[1] - height - 3;
    }
    const isBelow = top < 2;
    if (isBelow) top = y + TILE + 26;
    boxes.push([left, top, width, height]);
    Object.assign(pen, { fillStyle: "#fffaf0f2", strokeStyle: "#3b3247", lineWidth: 1.5, font: `11px ${FONT}` });
    const [root, tip] = isBelow ? [top + 1, top - 6] : [top + height - 1, top + height + 6];
    const stem = Math.min(left + width - 10, Math.max(left + 10, x));
    const shapes = [new Path2D(), new Path2D(`M${stem - 4} ${root}L${(x + stem) / 2} ${tip}L${stem + 4} ${root}Z`)];
    shapes[0]?.roundRect(left, top, width, height, 6);
    for (const shape of shapes) pen.stroke(shape);
    for (const shape of shapes) pen.fill(shape);
    pen.fillStyle = "#241f2e";
    for (const [row, line] of lines.entries())
      pen.fillText(line, left + width / 2, top + LINE_HEIGHT * (row + 1), BUBBLE_WIDTH);
  }
}
