/** The Options menu, and the settings. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { controls } from "../controls";
import { type Game, panelsOf } from "../game";
import { settings } from "../settings";
import { Keys } from "./Keys";

export function LoadSave({ game, class: look }: { game: Game; class: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const load = async (): Promise<void> => {
    const [file] = input.current?.files ?? [];
    if (file) game.send({ kind: "import", save: await file.text() });
    if (input.current) input.current.value = "";
  };
  return (
    <>
      <button type="button" class={look} onClick={() => input.current?.click()}>
        Load a save…
      </button>
      <input ref={input} type="file" hidden onChange={load} />
    </>
  );
}

function Switch({ label, state, flip }: { label: string; state: string; flip: () => void }): JSX.Element {
  return (
    <button type="button" class="choice" onClick={flip}>
      {label}: {state}
    </button>
  );
}

function BattleSwitches(): JSX.Element {
  const { isTimed, isBrisk } = settings;
  return (
    <>
      <Switch
        label="Timed actions"
        state={isTimed ? "on" : "off"}
        flip={() => settings.change({ isTimed: !isTimed })}
      />
      <Switch
        label="Battle text"
        state={isBrisk ? "fast" : "normal"}
        flip={() => settings.change({ isBrisk: !isBrisk })}
      />
    </>
  );
}

/** The settings as buttons alone, so that a gamepad can work them. */
export function Switches({ game }: { game: Game }): JSX.Element {
  const [isChoosingKeys, setChoosingKeys] = useState(false);
  const { isMuted, volume } = settings;
  const tenths = Math.round(10 * volume);
  return (
    <div class="switches">
      <BattleSwitches />
      <Switch label="Sound" state={isMuted ? "off" : "on"} flip={() => settings.change({ isMuted: !isMuted })} />
      <Switch
        label="Volume"
        state={`${tenths} of 10`}
        flip={() => settings.change({ volume: ((tenths % 10) + 1) / 10 })}
      />
      <button type="button" class="choice" onClick={() => setChoosingKeys(true)}>
        Keys…
      </button>
      <button type="button" class="choice" onClick={() => game.close()}>
        Go to the title screen <small>The game is saved at every step.</small>
      </button>
      {isChoosingKeys && <Keys close={() => setChoosingKeys(false)} />}
    </div>
  );
}

export function Options({ game, newGame }: { game: Game; newGame: () => void }): JSX.Element {
  const menu = useRef<HTMLDivElement>(null);
  const [isChoosingKeys, setChoosingKeys] = useState(false);
  const [{ volume, isMuted }, { scene, file, billing }] = [settings, game];
  const isOwn = file && !billing.isShared;
  const hasBattles = scene && panelsOf(scene, "roster").length + panelsOf(scene, "arena").length > 0;
  // Otherwise Enter would open it again, in place of going to the game.
  const onToggle = ({ newState }: ToggleEvent): void => {
    if (newState === "closed" && controls.isListening) document.querySelector<HTMLElement>(".bar :focus")?.blur();
  };
  const item = (label: string, choose: () => void): JSX.Element => (
    <button
      type="button"
      class="choice"
      onClick={() => {
        menu.current?.hidePopover();
        choose();
      }}
    >
      {label}
    </button>
  );
  return (
    <>
      <button type="button" class="more" onClick={() => settings.change({ isMuted: !isMuted })}>
        Sound: {isMuted ? "off" : "on"}
      </button>
      <button type="button" class="more" popovertarget="options">
        Options
      </button>
      <div ref={menu} id="options" class="options" popover="auto" onToggle={onToggle}>
        {file && game.hasTitle && item("Title screen", () => game.close())}
        {isOwn && item("Restart", () => game.send({ kind: "restart" }))}
        {isOwn && item("New game…", newGame)}
        {item("Keys…", () => setChoosingKeys(true))}
        {isOwn && item("Download my save", () => game.send({ kind: "export" }))}
        {isOwn && <LoadSave game={game} class="choice" />}
        {hasBattles && <BattleSwitches />}
        <label>
          Volume
          <input
            type="range"
            min="0"
            max="1"
            step="0.05"
            value={volume}
            onInput={(event) => settings.change({ volume: event.currentTarget.valueAsNumber, isMuted: false })}
          />
        </label>
        <a href={billing.pages}>Plain pages, for screen readers{billing.isShared && ", played alone"}</a>
      </div>
      {isChoosingKeys && <Keys close={() => setChoosingKeys(false)} />}
    </>
  );
}
