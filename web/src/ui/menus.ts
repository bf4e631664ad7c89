/** Lets a box of buttons be worked by any controls. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { controls, type Intent, isHeading } from "../controls";
import type { Heading } from "../protocol";

/** Which of the things on the screen hears the controls. */
export const RANK = { map: 0, speech: 1, message: 2, box: 3, battle: 4 };

/** Hears the controls for as long as the component is there. */
export function useControls(rank: number, hear: (intent: Intent) => void): void {
  const latest = useRef(hear);
  latest.current = hear;
  useLayoutEffect(() => controls.listen(rank, (intent) => latest.current(intent)), [rank]);
}

const buttonsIn = (box: HTMLElement | null): HTMLElement[] =>
  [...(box?.querySelectorAll<HTMLElement>("button:enabled") ?? [])].filter((button) => button.checkVisibility());

/** Gives the first button the focus, unless one has it. */
export function focusWithin(box: HTMLElement | null): void {
  if (!buttonsIn(box).includes(document.activeElement as HTMLElement))
    buttonsIn(box)[0]?.focus({ preventScroll: true });
}

/** The nearest that lies wholly that way, and is level with it if any is. */
function neighbour(from: HTMLElement, buttons: HTMLElement[], heading: Heading): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const distance = (button: HTMLElement): number => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    const gaps = {
      north: here.top - bottom,
      south: top - here.bottom,
      west: here.left - right,
      east: left - here.right,
    };
    const isAcross = heading === "west" || heading === "east";
    const aside = isAcross ? Math.max(gaps.north, gaps.south) : Math.max(gaps.west, gaps.east);
    if (gaps[heading] < -1 || (aside >= 0 && !isAcross)) return Number.POSITIVE_INFINITY;
    return gaps[heading] + 4 * Math.max(0, aside + 1);
  };
  const [nearest] = buttons.map((button) => ({ button, far: distance(button) })).sort((a, b) => a.far - b.far || 0);
  return Number.isFinite(nearest?.far) ? nearest?.button : undefined;
}

/** Moves the focus among a box's buttons, or presses the one that has it. */
export function work(box: HTMLElement | null, intent: Intent): void {
  const buttons = buttonsIn(box);
  const at = buttons.indexOf(document.activeElement as HTMLElement);
  const focused = buttons[at];
  if (!focused) buttons[0]?.focus();
  else if (intent === "confirm") focused.click();
  else if (isHeading(intent)) {
    const next = buttons.at((at + (intent === "north" || intent === "west" ? -1 : 1)) % buttons.length);
    (neighbour(focused, buttons, intent) ?? next)?.focus();
  }
}

/** Presses the button that leaves an inner menu, and says whether there was one. */
export function goBack(box: HTMLElement | null): boolean {
  const back = box?.querySelector<HTMLElement>(".back");
  back?.click();
  return !!back;
}
