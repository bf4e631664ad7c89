/** Turns keys and clicks into the commands of a real-time map. Alone, it also supplies the time. */

import { controls } from "../controls";
import type { Game } from "../game";
import { headingOf, type Point } from "../grid/chart";
import type { Heading, Key, Sight } from "../protocol";
import { ahead } from "../walk/pilot";
import { apart, route } from "../walk/route";
import type { Screen } from "../walk/screen";
import type { Field } from "./field";
import { span } from "./mirror";

/** How many steps the picture may run ahead of the server. */
const MOST_UNCONFIRMED = 4;
const ATTACK_REACH = 4;
/** In tiles, which on a phone are narrower than a finger. */
const FINGER_SLACK = 0.35;
/** Of several things on a tile, a click means the first of these. */
const VERBS = ["attack", "talk", "open"];

export class Helm {
  /** Whether a refusal now would say only what the player can see. */
  isRefusalPlain = false;
  /** Where a click has sent the player, and the pile to open there. */
  private goal: { at: Point; pile?: Key } | undefined;
  private tapped: Heading | undefined;
  private stepAt = 0;

  constructor(
    private readonly game: Game,
    private readonly field: Field,
    private readonly screen: Screen,
  ) {}

  /** A press that is over before the next step is due still counts. */
  tap(heading: Heading): void {
    [this.tapped, this.goal] = [heading, undefined];
  }

  stop(): void {
    [this.goal, this.tapped, this.screen.marker] = [undefined, undefined, undefined];
  }

  order(command: string): void {
    this.stop();
    this.isRefusalPlain = false;
    if (!/^(say|drink) /.test(command)) this.field.quarry = undefined;
    this.game.command(command);
  }

  /** A figure can be chosen wherever it is drawn, which may be between tiles or above its own. */
  pointedAt(spot: Point, slack = 0): Sight | undefined {
    const rank = (sight: Sight): number => VERBS.indexOf(this.field.look(sight)?.verb ?? "");
    const isUnder = (sight: Sight): boolean => {
      const [x, y] = this.screen.figure(`#${sight.key}`)?.position ?? [Number.NaN, 0];
      const { size = 1, role } = this.field.look(sight) ?? {};
      const tall = role === "litter" || role === "solid" ? 1 : Math.max(1.3, size);
      const isAbreast = Math.abs(spot[0] - x - 0.5) <= Math.max(0.5, size / 2) + slack;
      return isAbreast && spot[1] <= y + 1 + slack && spot[1] >= y + 1 - tall - slack;
    };
    const order = (sight: Sight): number =>
      rank(sight) < 0 ? VERBS.length : rank(sight) + (sight.amounts[0] ? 0 : 0.5);
    return this.field.sights.filter(isUnder).sort((a, b) => order(a) - order(b))[0];
  }

  click(spot: Point, isFinger = false): void {
    const at = spot.map(Math.floor) as Point;
    const fixture = this.field.fixture(at);
    const sight = this.pointedAt(spot) ?? (isFinger && !fixture ? this.pointedAt(spot, FINGER_SLACK) : undefined);
    if (sight && this.field.look(sight)?.verb) this.choose(sight);
    else if (fixture?.role === "solid") this.order(`talk ${fixture.id}`);
    else this.goal = { at };
  }

  /** Does what seems meant by the things at hand. */
  confirm(): void {
    const { field } = this;
    const { at, facing } = field.stance ?? {};
    if (!at || !facing) return;
    const nearest = (verb: string, reach: number): Sight | undefined =>
      field.sights
        .filter((sight) => field.look(sight)?.verb === verb && span(at, sight.at) <= reach && sight.amounts[0] > 0)
        .sort((a, b) => apart(at, a.at) - apart(at, b.at))[0];
    const [foe, pile] = [nearest("attack", 1), nearest("open", 1)];
    const isFacingFixture = field.fixture(ahead(at, facing))?.role === "solid";
    const chosen = foe ?? (pile || isFacingFixture ? undefined : nearest("attack", ATTACK_REACH));
    if (chosen) this.choose(chosen);
    else this.order(pile ? `take all from #${pile.key}` : "talk");
    // A press too many at the end of a fight needs no scolding.
    if (!chosen && !pile && !isFacingFixture) this.isRefusalPlain = true;
  }

  private choose(sight: Sight): void {
    const verb = this.field.look(sight)?.verb;
    if (verb === "open") this.goal = { at: sight.at, pile: sight.key };
    else this.order(`${verb} #${sight.key}`);
    if (verb === "attack") this.field.quarry = sight.key;
  }

  /** Called on every frame. */
  steer(now: number, isFree: boolean): void {
    const { game, field } = this;
    const [{ stance, walk }, { isShared }] = [field, game.billing];
    if (!isFree) this.stop();
    if (!stance || !walk?.is_free || game.isCutOff || this.screen.isFading || now < this.stepAt) return;
    const isAtDoor = field.unconfirmed > 0 && field.fixture(stance.at) !== undefined;
    if (isAtDoor || field.unconfirmed >= MOST_UNCONFIRMED || (!isShared && game.pending > 0)) return;
    const heading = isFree ? (this.tapped ?? controls.heading ?? this.towardGoal(stance.at)) : undefined;
    const stepMs = walk.step_ticks * field.tickMs;
    this.tapped = undefined;
    if (heading && (field.isOpen(ahead(stance.at, heading)) || heading !== stance.facing)) {
      [this.isRefusalPlain, field.quarry] = [!field.fixture(ahead(stance.at, heading)), undefined];
      field.step(heading);
    } else if (!isShared && isFree && game.pending === 0 && document.hasFocus())
      game.command(`wait ${walk.step_ticks}`);
    else return;
    // Keeping to the beat makes a held key one smooth walk.
    this.stepAt = (now - this.stepAt < stepMs / 2 ? this.stepAt : now) + stepMs;
  }

  private towardGoal(from: Point): Heading | undefined {
    const { goal, field } = this;
    this.screen.marker = goal?.at;
    if (!goal) return undefined;
    if (goal.pile !== undefined && span(from, goal.at) <= 1) return void this.order(`open #${goal.pile}`);
    const bodies = field.sights.filter((sight) => field.look(sight)?.role === "hostile");
    const fixtures = field.walk?.walkers.filter(({ role }) => role !== "companion") ?? [];
    const taken = new Set([...bodies, ...fixtures].map(({ at }) => String(at)));
    const isOpen = (at: Point): boolean =>
      apart(at, goal.at) === 0
        ? field.isOpen(at)
        : !taken.has(String(at)) && this.screen.tiles?.isWalkable(at) === true;
    const [next] = route(from, goal.at, isOpen);
    if (!next || field.fixture(next)) this.stop();
    return next && headingOf([next[0] - from[0], next[1] - from[1]]);
  }
}
