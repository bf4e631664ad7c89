/** The Options menu, and the switch for the sound. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Mixer } from "../audio/mixer";
import type { Game } from "../game";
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

export function Options({ game, mixer, newGame }: { game: Game; mixer: Mixer; newGame: () => void }): JSX.Element {
  const menu = useRef<HTMLDivElement>(null);
  const [[volume, isMuted], setSound] = useState<[number, boolean]>([mixer.volume, mixer.isMuted]);
  const [isChoosingKeys, setChoosingKeys] = useState(false);
  const adjust = (volume: number, isMuted: boolean): void => {
    mixer.set(volume, isMuted);
    setSound([volume, isMuted]);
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
      <button type="button" class="more" onClick={() => adjust(volume, !isMuted)}>
        Sound: {isMuted ? "off" : "on"}
      </button>
      <button type="button" class="more" popovertarget="options">
        Options
      </button>
      <div ref={menu} id="options" class="options" popover="auto">
        {item("Restart", () => game.send({ kind: "restart" }))}
        {item("New game…", newGame)}
        {item("Keys…", () => setChoosingKeys(true))}
        {item("Download my save", () => game.send({ kind: "export" }))}
        <LoadSave game={game} class="choice" />
        <label>
          Volume
          <input
            type="range"
            min="0"
            max="1"
            step="0.05"
            value={volume}
            onInput={(event) => adjust(event.currentTarget.valueAsNumber, false)}
          />
        </label>
        <a href={game.pages}>Plain pages, for screen readers</a>
      </div>
      {isChoosingKeys && <Keys close={() => setChoosingKeys(false)} />}
    </>
  );
}
