/** How much there is of something, out of the most that there can be. */

import type { JSX } from "preact";

export function Meter({ kind, amounts }: { kind: "hp" | "tp" | "xp"; amounts: [number, number] }): JSX.Element {
  const [now, most] = amounts;
  const share = most > 0 ? Math.min(1, now / most) : 1;
  return (
    <p class={`meter ${kind} ${share <= 0.25 ? "scant" : ""}`} style={{ "--share": share }}>
      <small>{kind.toUpperCase()}</small>{" "}
      <span>
        {now}/{most}
      </span>
    </p>
  );
}
