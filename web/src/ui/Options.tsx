/** The Options menu, and the settings. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../billing";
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
        {t("Load a save…")}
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
        label={t("Timed actions")}
        state={isTimed ? t("on") : t("off")}
        flip={() => settings.change({ isTimed: !isTimed })}
      />
      <Switch
        label={t("Battle text")}
        state={isBrisk ? t("fast") : t("normal")}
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
      <Switch
        label={t("Sound")}
        state={isMuted ? t("off") : t("on")}
        flip={() => settings.change({ isMuted: !isMuted })}
      />
      <Switch
        label={t("Volume")}
        state={t("{1} of {2}", tenths, 10)}
        flip={() => settings.change({ volume: ((tenths % 10) + 1) / 10 })}
      />
      <button type="button" class="choice" onClick={() => setChoosingKeys(true)}>
        {t("Keys…")}
      </button>
      <button type="button" class="choice" onClick={() => game.close()}>
        {t("Go to the title screen")} <small>{t("The game is saved at every step.")}</small>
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
  const muter = (look: string): JSX.Element => (
    <button type="button" class={look} onClick={() => settings.change({ isMuted: !isMuted })}>
      {t("Sound")}: {isMuted ? t("off") : t("on")}
    </button>
  );
  return (
    <>
      {muter("more wide")}
      <button type="button" class="more" popovertarget="options">
        {t("Options")}
      </button>
      <div ref={menu} id="options" class="options" popover="auto" onToggle={onToggle}>
        {file && game.hasTitle && item(t("Title screen"), () => game.close())}
        {isOwn && item(t("Restart"), () => game.send({ kind: "restart" }))}
        {isOwn && item(t("New game…"), newGame)}
        {item(t("Keys…"), () => setChoosingKeys(true))}
        {isOwn && item(t("Download my save"), () => game.send({ kind: "export" }))}
        {isOwn && <LoadSave game={game} class="choice" />}
        {hasBattles && <BattleSwitches />}
        {muter("choice narrow")}
        <label>
          {t("Volume")}
          <input
            type="range"
            min="0"
            max="1"
            step="0.05"
            value={volume}
            onInput={(event) => settings.change({ volume: event.currentTarget.valueAsNumber, isMuted: false })}
          />
        </label>
        {billing.hasLauncher && (
          <a class="narrow" href="/">
            {t("All games")}
          </a>
        )}
        {billing.pages && (
          <a href={billing.pages}>
            {billing.isShared
              ? t("Plain pages, for screen readers, played alone")
              : t("Plain pages, for screen readers")}
          </a>
        )}
        {billing.credits.length > 0 && <small class="empty">{billing.credits.join(" · ")}</small>}
      </div>
      {isChoosingKeys && <Keys close={() => setChoosingKeys(false)} />}
    </>
  );
}
