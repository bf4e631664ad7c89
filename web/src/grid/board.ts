/** Draws a grid panel with PixiJS: the ground, the figures, the air, and the dark beyond the player's light. */

// PixiJS compiles code at run time unless this is imported, and the page forbids that.
import "pixi.js/unsafe-eval";
import { Application, Container, Sprite } from "pixi.js";
import type { Game } from "../game";
import type { Heading, Scene } from "../protocol";
import { Actor } from "./actor";
import { Air } from "./air";
import type { Point } from "./chart";
import { Ground } from "./ground";
import { Textures } from "./textures";

/** The least that is in sight, in cells. */
const SIGHT: Point = [5.2, 5.6];
const LARGEST_CELL = 150;
/** The cells of rock shown past the edge of the grid, which keep its corner clear of the minimap. */
const BORDER = 1.4;
const HERO = "you";

/** WebGL that is done in software is far slower than a plain canvas. */
function hasFastWebGl(): boolean {
  const gl = document.createElement("canvas").getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  const driver = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = driver ? String(gl?.getParameter(driver.UNMASKED_RENDERER_WEBGL)) : "";
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(gl) && !/swiftshader|llvmpipe|software|basic render/i.test(name);
}

export class Board {
  private readonly world = new Container();
  private readonly ground = new Ground();
  private readonly figures = new Container({ sortableChildren: true });
  private readonly air = new Air();
  private readonly dark = new Sprite({ anchor: 0.5 });
  private readonly actors = new Map<string, Actor>();
  private readonly stillness = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly textures: Textures;
  private readonly resizing = new ResizeObserver(() => this.app.resize());
  private side = 1;
  /** The cell in the middle of the screen. */
  private camera: Point | undefined;

  static async open(game: Game, holder: HTMLElement): Promise<Board> {
    const [app, resolution] = [new Application(), Math.min(2, Math.ceil(devicePixelRatio))];
    const preference = hasFastWebGl() ? "webgl" : "canvas";
    await app.init({ preference, resizeTo: holder, resolution, autoDensity: true, eventMode: "none" });
    return new Board(game, app, holder, resolution);
  }

  private constructor(
    private readonly game: Game,
    private readonly app: Application,
    holder: HTMLElement,
    resolution: number,
  ) {
    this.measure();
    this.textures = new Textures(game, this.side * resolution, () => this.ground.invalidate());
    this.world.addChild(this.ground.layer, this.figures, this.dark, this.air.layer);
    app.stage.addChild(this.world);
    app.ticker.add((ticker) => this.draw(Math.min(ticker.deltaMS / 1000, 0.1)));
    holder.prepend(app.canvas);
    this.resizing.observe(holder);
    this.place(true);
  }

  show(scene: Scene): void {
    this.place(scene.is_map_new);
    const hero = this.actors.get(HERO);
    for (const moment of scene.moments) {
      if (moment.kind !== "flight" || !hero) continue;
      hero.act("shoot", moment.path[0] ?? "south");
      this.air.launch(moment, hero.target);
    }
  }

  bump(heading: Heading): void {
    this.actors.get(HERO)?.act("bump", heading);
  }

  /** How many cells a point of the screen is from the middle of the player's. */
  fromHero(x: number, y: number): Point {
    const [across = 0, down = 0] = this.actors.get(HERO)?.target ?? [];
    return [(x - this.world.x) / this.side - across - 0.5, (y - this.world.y) / this.side - down - 0.5];
  }

  destroy(): void {
    this.resizing.disconnect();
    this.app.destroy({ removeView: true }, { children: true });
    this.textures.destroy();
  }

  private place(isNew: boolean): void {
    const { chart } = this.game;
    if (!chart.grid) return;
    const { at, figures } = chart.grid;
    const beside = (origin: Point, place: Point): Point => {
      const [across, down] = chart.between(origin, place);
      return [origin[0] + across, origin[1] + down];
    };
    const hero = beside((isNew ? undefined : this.actors.get(HERO)?.target) ?? at, at);
    for (const [id, actor] of this.actors) {
      if (!isNew && figures.some((figure) => figure.id === id)) continue;
      actor.sprite.destroy();
      this.actors.delete(id);
    }
    const standing = figures.filter((figure) => figure.size < 1 && String(figure.at) === String(at));
    for (const figure of figures) {
      const actor = this.actors.get(figure.id) ?? new Actor(figure, beside(hero, figure.at));
      const [target, company] = [beside(hero, figure.at), standing.indexOf(figure)];
      // The far side of a grid that wraps comes round at once.
      if (Math.hypot(target[0] - actor.target[0], target[1] - actor.target[1]) > 1) actor.position = [...target];
      const aside: Point = figure.id === HERO ? [-0.12, 0.08] : [0.2 - 0.42 * (company % 2), -0.04];
      Object.assign(actor, { figure, target, stance: company >= 0 && standing.length > 1 ? aside : [0, 0] });
      this.actors.set(figure.id, actor);
      this.figures.addChild(actor.sprite);
    }
    if (isNew) this.camera = undefined;
    this.ground.invalidate();
  }

  private measure(): void {
    const { width, height } = this.app.screen;
    // An even side keeps every tile on whole pixels.
    const side = 2 * Math.max(8, Math.floor(Math.min(width / SIGHT[0], height / SIGHT[1], LARGEST_CELL) / 2));
    if (side !== this.side) this.ground.invalidate();
    this.side = side;
  }

  private draw(seconds: number): void {
    const [{ chart }, hero, isStill] = [this.game, this.actors.get(HERO), this.stillness.matches];
    if (!chart.grid || !hero) return;
    this.measure();
    const { side, textures } = this;
    for (const actor of this.actors.values()) actor.update(seconds, side, textures, isStill);
    this.air.update(seconds, chart.grid.haze, hero.position, side, textures, isStill);

    const half: Point = [this.app.screen.width / side / 2, this.app.screen.height / side / 2];
    const [sizes, wraps] = [[chart.grid.columns, chart.grid.rows] as Point, chart.grid.wraps];
    const follow = (axis: 0 | 1): number => {
      const [wanted, margin] = [hero.position[axis] + 0.5, Math.min(half[axis] - BORDER, sizes[axis] / 2)];
      const bounded = wraps ? wanted : Math.min(Math.max(wanted, margin), sizes[axis] - margin);
      const current = this.camera?.[axis] ?? bounded;
      return current + (bounded - current) * (isStill ? 1 : Math.min(1, 7 * seconds));
    };
    const [x, y] = [follow(0), follow(1)];
    this.camera = [x, y];
    this.world.position.set(Math.round((half[0] - x) * side), Math.round((half[1] - y) * side));
    const corner = (sign: number): Point => [Math.floor(x + sign * half[0]), Math.floor(y + sign * half[1])];
    this.ground.lay(chart, textures, side, corner(-1), corner(1), hero.target);

    const [red, green, blue] = textures.rock;
    this.app.renderer.background.color = (red << 16) | (green << 8) | blue;
    this.dark.texture = textures.glow([8, 6, 16], [0, 0], [0.14, 0], [0.42, 0.42], [0.8, 0.58]);
    this.dark.setSize(4 * Math.max(...half, 4) * side);
    this.dark.position.set((hero.position[0] + 0.5) * side, (hero.position[1] + 0.5) * side);
  }
}
