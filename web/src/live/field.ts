/** A real-time map as the client has it: what is in sight, and where the player will be once their steps are confirmed. */

import { type Game, panelsOf } from "../game";
import type { Point } from "../grid/chart";
import type { Heading, Key, Look, Sight, Walk, Walker } from "../protocol";
import { ahead } from "../walk/pilot";
import { apart } from "../walk/route";
import type { Screen } from "../walk/screen";

/** Someone who is further than this from where they were has not walked there. */
const LONGEST_STRIDE = 4;

export class Field {
  walk: Walk | undefined;
  sights: Sight[] = [];
  /** Whom the player is attacking. */
  quarry: Key | undefined;
  /** Those that have been shown and not yet answered, each with the number of its command. */
  private steps: { number: number; heading: Heading }[] = [];
  private shownAt: Point | undefined;

  constructor(
    private readonly game: Game,
    private readonly screen: Screen,
  ) {}

  get you(): Sight | undefined {
    return this.sight(this.walk?.live?.you);
  }

  get unconfirmed(): number {
    return this.steps.length;
  }

  get tickMs(): number {
    return this.game.tickMs ?? this.walk?.tick_ms ?? 100;
  }

  /** Where the player stands and faces, if all their steps are allowed. */
  get stance(): { at: Point; facing: Heading } | undefined {
    const { you } = this;
    return (
      you &&
      this.steps.reduce(
        ({ at }, { heading }) => ({ at: this.isOpen(ahead(at, heading)) ? ahead(at, heading) : at, facing: heading }),
        { at: you.at, facing: you.facing },
      )
    );
  }

  sight(key: Key | null | undefined): Sight | undefined {
    return this.sights.find((sight) => sight.key === key);
  }

  look(sight: Sight): Look | undefined {
    return this.game.looks[sight.look];
  }

  /** People who stand still. A sign or a chest has one row of pictures, and a person one for each heading. */
  get bystanders(): Walker[] {
    return this.walk?.walkers.slice(1).filter(({ role, sprite }) => role === "solid" && sprite?.rows[1]) ?? [];
  }

  /** One of the map's own: a sign, a chest, a door or a person who stays put. */
  fixture(at: Point): Walker | undefined {
    return this.walk?.walkers.find((walker) => walker.role !== "companion" && apart(walker.at, at) === 0);
  }

  isOpen(at: Point): boolean {
    const isBarred = this.sights.some((sight) => apart(sight.at, at) === 0 && this.look(sight)?.role === "hostile");
    const fixture = this.fixture(at);
    return !isBarred && (fixture ? fixture.role === "door" : this.screen.tiles?.isWalkable(at) === true);
  }

  step(heading: Heading): void {
    this.game.command(`move ${heading}`);
    this.steps.push({ number: this.game.sent, heading });
    this.refresh();
  }

  /** Called whenever the game has said anything. */
  refresh(): void {
    const { game } = this;
    const [walk] = game.scene ? panelsOf(game.scene, "walk") : [];
    const [hero, ...others] = walk?.walkers ?? [];
    if (!walk?.live || !hero) return;
    const isNewMap = walk.map !== this.walk?.map;
    [this.walk, this.sights] = [walk, game.billing.isShared ? [...game.mirror.sights.values()] : walk.live.sights];
    this.steps = isNewMap || game.isCutOff ? [] : this.steps.filter(({ number }) => number > game.sent - game.pending);
    if (!game.billing.isShared) this.quarry = walk.live.quarry ?? undefined;
    if (!this.sight(this.quarry)) this.quarry = undefined;
    const { you, stance } = this;
    if (!you || !stance) return;
    const hasJumped = game.billing.isShared && this.shownAt && apart(this.shownAt, stance.at) > LONGEST_STRIDE;
    this.shownAt = stance.at;
    const own = this.walker(you);
    const walkers = [
      { ...own, ...stance, id: "you", sprite: own.sprite ?? hero.sprite, speed: hasJumped ? 0 : own.speed },
      // In a shared world a scene is too seldom sent to say where the player's followers are.
      ...others.filter(({ role }) => role !== "companion" || !game.billing.isShared),
      ...this.sights.filter((sight) => sight !== you).map((sight) => this.walker(sight)),
    ];
    this.screen.show({ ...walk, walkers }, true);
  }

  private walker(sight: Sight): Walker & { size: number } {
    const { name = "", sprite = null, size = 1, role = "companion", is_tally, step_ticks = 1 } = this.look(sight) ?? {};
    const [frames, [amount, most]] = [sprite?.frames ?? 1, sight.amounts];
    return {
      id: `#${sight.key}`,
      label: sight.name ?? name,
      at: sight.at,
      facing: sight.facing,
      frame: is_tally ? Math.ceil(((frames - 1) * amount) / Math.max(1, most)) : Number(frames === 3),
      speed: 1000 / (step_ticks * this.tickMs),
      symbol: (sight.name ?? name).charAt(0),
      stamp: null,
      is_drawn: true,
      sprite,
      size,
      role,
    };
  }
}
