/** Keys, gamepads and on-screen buttons, as the few things that a player can mean by them. */

import type { Heading } from "./protocol";
import { recall, remember } from "./storage";

export type Intent = Heading | "confirm" | "cancel" | "menu";
export type Bindings = Record<Intent, string[]>;

/** By physical key, so that WASD is the same four keys on any layout. */
const USUAL_KEYS: Bindings = {
  north: ["ArrowUp", "KeyW"],
  west: ["ArrowLeft", "KeyA"],
  south: ["ArrowDown", "KeyS"],
  east: ["ArrowRight", "KeyD"],
  confirm: ["Enter", "KeyE", "Space", "NumpadEnter"],
  cancel: ["Escape", "KeyQ"],
  menu: ["KeyM", "KeyI"],
};
/** In the standard layout. */
const PAD_BUTTONS: Record<Intent, number> = {
  confirm: 0,
  cancel: 1,
  menu: 9,
  north: 12,
  south: 13,
  west: 14,
  east: 15,
};
const STICK_THROW = 0.55;
const STORED = "talewright:keys";

export const INTENTS = Object.keys(USUAL_KEYS) as Intent[];
export const isHeading = (intent: Intent): intent is Heading => !["confirm", "cancel", "menu"].includes(intent);

function storedKeys(): Bindings {
  try {
    const stored = JSON.parse(recall(STORED) ?? "");
    if (INTENTS.every((intent) => Array.isArray(stored[intent]))) return stored;
  } catch {}
  return USUAL_KEYS;
}

class Controls {
  keys = storedKeys();
  /** Whether the player last used a finger, and not a key. */
  isTouched = matchMedia("(pointer: coarse)").matches;
  /** By what holds each down, the latest last. */
  private readonly held = new Map<string, Intent>();
  private readonly listeners: { rank: number; hear: (intent: Intent) => void }[] = [];
  private isPolling = false;

  constructor() {
    addEventListener("keydown", (event) => this.onKeyDown(event));
    addEventListener("pointerdown", (event) => Object.assign(this, { isTouched: event.pointerType === "touch" }), true);
    addEventListener("keyup", (event) => this.release(event.code));
    addEventListener("blur", () => this.held.clear());
    addEventListener("gamepadconnected", () => this.isPolling || this.poll());
  }

  /** The direction that has been held down most lately. */
  get heading(): Heading | undefined {
    return [...this.held.values()].findLast(isHeading);
  }

  get isListening(): boolean {
    return this.listeners.length > 0;
  }

  isHeld(intent: Intent): boolean {
    return [...this.held.values()].includes(intent);
  }

  /** Whether the browser's own menus and dialogs have the player's attention. */
  get isDistracted(): boolean {
    return document.querySelector("dialog[open], .options:popover-open") !== null;
  }

  /** Only the listener of the highest rank hears. Gives the function that stops the listening. */
  listen(rank: number, hear: (intent: Intent) => void): () => void {
    const listener = { rank, hear };
    this.listeners.push(listener);
    this.listeners.sort((a, b) => a.rank - b.rank);
    return () => this.listeners.splice(this.listeners.indexOf(listener), 1);
  }

  press(source: string, intent: Intent): void {
    if (this.held.has(source) || this.isDistracted) return;
    this.held.set(source, intent);
    this.listeners.at(-1)?.hear(intent);
  }

  release(source: string): void {
    this.held.delete(source);
  }

  /** With no arguments, it goes back to the usual keys. */
  bind(change?: { intent: Intent; position: number; code: string }): void {
    const keys = structuredClone(change ? this.keys : USUAL_KEYS);
    if (change) {
      for (const intent of INTENTS) keys[intent] = keys[intent].map((code) => (code === change.code ? "" : code));
      keys[change.intent][change.position] = change.code;
    }
    this.keys = keys;
    remember(STORED, JSON.stringify(keys));
  }

  private onKeyDown(event: KeyboardEvent): void {
    const intent = INTENTS.find((intent) => this.keys[intent].includes(event.code));
    if (!intent || this.listeners.length === 0 || this.isDistracted) return;
    const within = (selector: string): boolean => event.target instanceof Element && !!event.target.closest(selector);
    const isBrowsers = within("input, select") || (intent === "confirm" && within(".bar :focus-visible"));
    if (isBrowsers || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    this.isTouched = false;
    this.press(event.code, intent);
  }

  private poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    for (const intent of INTENTS) {
      const isDown = pads.some(({ buttons, axes: [across = 0, down = 0] }) => {
        const thrown: Partial<Record<Intent, number>> = { east: across, west: -across, south: down, north: -down };
        return buttons[PAD_BUTTONS[intent]]?.pressed || (thrown[intent] ?? 0) > STICK_THROW;
      });
      if (isDown) this.press(`pad ${intent}`, intent);
      else this.release(`pad ${intent}`);
    }
    this.isPolling = pads.length > 0;
    if (this.isPolling) requestAnimationFrame(() => this.poll());
  }
}

export const controls = new Controls();
