/** The boxes that open over a map, and the pad for touch screens. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../billing";
import { controls, type Intent } from "../controls";
import { type Game, panelsOf } from "../game";
import type { Scene } from "../protocol";
import { Lists } from "../ui/Lists";
import { focusWithin, RANK, useControls, work } from "../ui/menus";
import { paragraphs } from "../ui/Story";

export function Sheet({ close, children }: { close?: () => void; children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLElement>(null);
  useControls(RANK.box, (intent) => {
    const card = box.current?.querySelector<HTMLElement>(":popover-open");
    // A player who is pressing on through the last lines must not restart the game by it.
    if (intent === "confirm" && !close && !box.current?.contains(document.activeElement)) return;
    if (intent !== "cancel" && intent !== "menu") work(box.current, intent);
    else if (card) card.hidePopover();
    else close?.();
  });
  const canClose = close !== undefined;
  useLayoutEffect(() => void (canClose && focusWithin(box.current)), [canClose]);
  return (
    <section ref={box} class="box page">
      {children}
    </section>
  );
}

export function Bag({ game, scene, close }: { game: Game; scene: Scene; close: () => void }): JSX.Element {
  const [hint] = panelsOf(scene, "hint");
  return (
    <Sheet close={close}>
      <header>
        <h1>{scene.view.title}</h1>
        <button type="button" class="choice" onClick={close}>
          {t("Close")} <kbd>{t("Esc")}</kbd>
        </button>
      </header>
      {hint?.commands[0] && panelsOf(scene, "walk")[0]?.generated && (
        <button type="button" class="choice" onClick={() => game.command(hint.commands[0] ?? "")}>
          <span>
            {t("Lead on")} <small>{hint.text}</small>
          </span>
        </button>
      )}
      <Lists
        game={game}
        scene={scene}
        roles={["papers", "journal", "inventory", "things", "nearby", "exits", "actions"]}
      />
    </Sheet>
  );
}

/** What has just happened. It stays until the player has done something about it. */
export function Message({ text, close }: { text: string[]; close: (intent?: Intent) => void }): JSX.Element {
  useControls(RANK.message, close);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keys are heard on the window, so that they need no focus
    <section class="talk" aria-label={t("Message")} onClick={() => close()}>
      <div class="box line ready">
        <div role="status">{paragraphs(text)}</div>
      </div>
    </section>
  );
}

const PAD: [Intent, string][] = [
  ["north", t("Up")],
  ["west", t("Left")],
  ["east", t("Right")],
  ["south", t("Down")],
  ["cancel", t("Back")],
  ["confirm", t("OK")],
];

export function Pad(): JSX.Element {
  return (
    <div class="pad">
      {PAD.map(([intent, label]) => (
        <button
          key={intent}
          type="button"
          class={intent}
          tabIndex={-1}
          onPointerDown={(event) => {
            event.preventDefault();
            controls.press(`touch ${intent}`, intent);
          }}
          onPointerUp={() => controls.release(`touch ${intent}`)}
          onPointerLeave={() => controls.release(`touch ${intent}`)}
          onMouseDown={(event) => event.preventDefault()}
          onContextMenu={(event) => event.preventDefault()}
        >
          <span>{label}</span>
        </button>
      ))}
    </div>
  );
}
