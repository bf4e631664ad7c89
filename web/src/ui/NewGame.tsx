/** The form for a new game, made from the game's own options. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../billing";
import type { Game } from "../game";
import type { Field } from "../protocol";

const isSwitch = (field: Field): boolean => String(field.choices) === "true,false";

export function NewGame({ game, fields, close }: { game: Game; fields: Field[]; close: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [refusal, setRefusal] = useState("");
  useLayoutEffect(() => {
    dialog.current?.showModal();
    return game.watch((update) => {
      if (update?.kind === "refusal") setRefusal(update.reason);
      if (update?.kind === "scene") dialog.current?.close();
    });
  }, [game]);

  const start = (form: HTMLFormElement): void => {
    const filled = new FormData(form);
    const options = Object.fromEntries(fields.map(({ id }) => [id, String(filled.get(id) ?? false)]));
    game.send({ kind: "new_game", options });
  };
  return (
    <dialog ref={dialog} aria-label={t("New game")} onClose={close}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          start(event.currentTarget);
        }}
      >
        <h2>{t("New game")}</h2>
        <div class="fields">
          {[...fields.filter((field) => !isSwitch(field)), ...fields.filter(isSwitch)].map((field) => (
            <Input key={field.id} field={field} />
          ))}
        </div>
        <p class={refusal ? "note" : "empty"} role="alert">
          {refusal || t("It replaces the game that you are playing.")}
        </p>
        <p class="ending">
          <button type="submit" class="button">
            {t("Start")}
          </button>
          <button type="button" class="choice" onClick={() => dialog.current?.close()}>
            {t("Cancel")}
          </button>
        </p>
      </form>
    </dialog>
  );
}

function Input({ field }: { field: Field }): JSX.Element {
  const { id, label, value, range, choices } = field;
  if (isSwitch(field)) {
    return (
      <label class="switch">
        <input type="checkbox" name={id} value="true" defaultChecked={value === "true"} /> {label}
      </label>
    );
  }
  if (range) {
    return (
      <label>
        {label}
        <input type="number" name={id} min={range[0]} max={range[1]} defaultValue={value} required />
      </label>
    );
  }
  return (
    <label>
      {label}
      <select name={id}>
        {choices.map((choice) => (
          <option key={choice} value={choice} selected={choice === value}>
            {t(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}
