/** What is drawn over a generated map to help a player find the way. */

import type { Point } from "../grid/chart";

type Pen = CanvasRenderingContext2D;

/** An arrow over a point, or at the edge of the picture and pointing to it if it is out of sight. */
export function drawBeacon(pen: Pen, [x, y]: Point, [width, height]: Point, time: number): void {
  const isInSight = x > 0 && x < width && y > 12 && y < height - 8;
  const [across, down] = [x - width / 2, y + 16 - height / 2];
  const share = Math.min((width / 2 - 14) / Math.abs(across), (height / 2 - 52) / Math.abs(down));
  pen.save();
  if (isInSight) pen.translate(x, y - 3);
  else {
    pen.translate(width / 2 + across * share, height / 2 + down * share);
    pen.rotate(Math.atan2(down, across) - Math.PI / 2);
  }
  pen.translate(0, Math.round(2 * Math.sin(time / 160)) - 2);
  const arrow = new Path2D("M0 0L-9 -10H-4V-17H4V-10H9Z");
  Object.assign(pen, { fillStyle: "#ffd45e", strokeStyle: "#2b2233", lineWidth: 4, lineJoin: "round" });
  pen.stroke(arrow);
  pen.fill(arrow);
  pen.restore();
}

/** A board with a name on it, centred over a point. */
export function drawName(pen: Pen, name: string, [x, y]: Point): void {
  Object.assign(pen, { font: "bold 13px sans-serif", textAlign: "center", fillStyle: "#16151fd9" });
  const width = pen.measureText(name).width + 14;
  pen.beginPath();
  pen.roundRect(x - width / 2, y - 30, width, 20, 5);
  pen.fill();
  pen.fillStyle = "#f1eadb";
  pen.fillText(name, x, y - 15);
}
