/** Lets a box of buttons be worked by any controls. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { controls, type Intent, isHeading } from "../controls";

/** Which of the things on the screen hears the controls. */
export const RANK = { map: 0, speech: 1, message: 2, box: 3 };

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

/** Moves the focus among a box's buttons, or presses the one that has it. */
export function work(box: HTMLElement | null, intent: Intent): void {
  const buttons = buttonsIn(box);
  const at = buttons.indexOf(document.activeElement as HTMLElement);
  if (at < 0) buttons[0]?.focus();
  else if (intent === "confirm") buttons[at]?.click();
  else if (isHeading(intent))
    buttons.at((at + (intent === "north" || intent === "west" ? -1 : 1)) % buttons.length)?.focus();
}
