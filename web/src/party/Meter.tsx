/** How much there is of something, out of the most that there can be. */

import type { JSX } from "preact";
import { t, word } from "../billing";

const LABELS = { hp: word("HP"), tp: word("TP"), xp: word("XP") };

export function Meter({ kind, amounts }: { kind: "hp" | "tp" | "xp"; amounts: [number, number] }): JSX.Element {
  const [now, most] = amounts;
  const share = most > 0 ? Math.min(1, now / most) : 1;
  return (
    <p class={`meter ${kind} ${share <= 0.25 ? "scant" : ""}`} style={{ "--share": share }}>
      <small>{t(LABELS[kind])}</small>{" "}
      <span>
        {now}/{most}
      </span>
    </p>
  );
}
