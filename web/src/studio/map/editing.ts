/** One text map's plan, with what can be undone. Each finished change goes into its document. */

import type { Point } from "../../grid/chart";
import type { Placement } from "../api";
import type { Document } from "../documents";
import { workspace } from "../workspace";
import type { Board } from "./board";
import type { Stroke } from "./Canvas";
import { contains, flood, line, type Original, type Plan, painted, rectangle, written } from "./plan";

const MOST_UNDONE = 200;

export class Editing {
  plan: Plan;
  /** What it last put in its document. Any other text there has come from elsewhere. */
  text: string;
  readonly past: Plan[] = [];
  readonly future: Plan[] = [];

  constructor(
    private readonly document: Document,
    private readonly original: Original,
  ) {
    [this.plan, this.text] = [original.plan, original.lines.join("\n")];
  }

  private adopt(plan: Plan | undefined): void {
    this.plan = plan ?? this.plan;
    this.text = written(this.original, this.plan);
    workspace.documents.edit(this.document, this.text);
  }

  commit(plan: Plan): void {
    if (plan !== this.plan) {
      this.past.push(this.plan);
      this.past.splice(0, this.past.length - MOST_UNDONE);
      this.future.length = 0;
    }
    this.adopt(plan);
  }

  undo(): void {
    if (this.past.length > 0) this.future.push(this.plan);
    this.adopt(this.past.pop());
  }

  redo(): void {
    if (this.future.length > 0) this.past.push(this.plan);
    this.adopt(this.future.pop());
  }

  placementAt(at: Point | undefined): Placement | undefined {
    return this.plan.placements.findLast(({ tiles }) => String(tiles[0]) === String(at));
  }

  /** With no `old` it adds, and with no `placement` it removes. */
  place(old: Placement | undefined, placement: Placement | undefined): void {
    this.commit(this.replaced(old, placement));
  }

  private replaced(old: Placement | undefined, placement: Placement | undefined): Plan {
    const all = old
      ? this.plan.placements.map((own) => (own === old ? placement : own))
      : [...this.plan.placements, placement];
    return { ...this.plan, placements: all.filter((own) => own !== undefined) };
  }

  /** The board shows the stroke as it goes, and it is one step to undo. */
  private stroke(board: Board, at: Point, next: (to: Point) => Plan): Stroke {
    const drag = (to: Point): void => {
      board.draft = next(to);
      board.redraw();
    };
    drag(at);
    const lift = (): void => {
      const plan = board.draft ?? this.plan;
      board.draft = undefined;
      this.commit(plan);
    };
    return { drag, lift };
  }

  paint(board: Board, at: Point, tool: "brush" | "rectangle" | "fill", tile: number): Stroke {
    let [last, plan] = [at, tool === "fill" ? painted(this.plan, flood(this.plan, at), tile) : this.plan];
    return this.stroke(board, at, (to) => {
      if (tool === "rectangle") return painted(this.plan, rectangle(at, to), tile);
      if (tool === "brush") [plan, last] = [painted(plan, line(last, to), tile), to];
      return plan;
    });
  }

  move(board: Board, placement: Placement, moved: (to: Point) => void): Stroke {
    const [home = [0, 0]] = placement.tiles;
    let at = home;
    const { drag, lift } = this.stroke(board, home, (to) => {
      at = contains(this.plan, to) ? to : at;
      board.chosen = at;
      return String(at) === String(home) ? this.plan : this.replaced(placement, { ...placement, tiles: [at] });
    });
    return { drag, lift: () => [lift?.(), moved(at)] };
  }
}
