/** Lays a graph out in layers, from the top down. */

import dagre from "@dagrejs/dagre";
import type { Point } from "../../grid/chart";

export interface Node {
  key: string;
  label: string;
  /** A second line, in smaller letters. */
  note: string;
  kind: string;
}

export interface Edge {
  from: string;
  to: string;
  label?: string;
  isTwoWay?: boolean;
  isDashed?: boolean;
}

export interface Layout {
  size: Point;
  nodes: (Node & { at: Point; size: Point })[];
  edges: (Edge & { path: string; middle: Point })[];
}

const LONGEST_LABEL = 26;

export const shortened = (text: string): string =>
  text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;

/** Through the middle of each stretch, with each corner rounded off. */
function curve(points: { x: number; y: number }[]): string {
  const parts = points.map(({ x, y }, at) => {
    const next = points[at + 1];
    if (at === 0 || !next) return `${at === 0 ? "M" : "L"}${x} ${y}`;
    return `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  return parts.join("");
}

export function layOut(nodes: Node[], edges: Edge[]): Layout {
  const graph = new dagre.graphlib.Graph();
  graph.setGraph({ nodesep: 18, ranksep: 26, edgesep: 10, marginx: 30, marginy: 30 });
  for (const { key, label, note } of nodes) {
    const width = Math.max(64, 7.4 * shortened(label).length, 6.2 * shortened(note).length) + 22;
    graph.setNode(key, { width, height: note ? 42 : 30 });
  }
  for (const { from, to, label } of edges) {
    graph.setEdge(from, to, label ? { width: 6.4 * shortened(label).length, height: 14, labelpos: "c" } : {});
  }
  dagre.layout(graph);
  return {
    size: [graph.graph().width || 1, graph.graph().height || 1].map((side) => Math.max(1, side)) as Point,
    nodes: nodes.map((node) => {
      const { x, y, width, height } = graph.node(node.key);
      return { ...node, at: [x, y], size: [width, height] };
    }),
    edges: edges.map((edge) => {
      const { points, x = 0, y = 0 } = graph.edge(edge.from, edge.to);
      return { ...edge, path: curve(points), middle: [x, y] };
    }),
  };
}
