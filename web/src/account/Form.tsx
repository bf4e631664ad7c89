/** A form that makes one petition, and says why if it is refused. */

import type { ComponentChildren, JSX, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../game";
import type { Petition } from "../protocol";

interface Props {
  game: Game;
  action: string;
  make: (field: (name: string) => string) => Petition;
  done?: () => void;
  /** What it says once it has succeeded. */
  success?: string;
  class?: string;
  children?: ComponentChildren;
}

export function Form({ game, action, make, done, success, class: look, children }: Props): JSX.Element {
  const [outcome, setOutcome] = useState<string>();
  const [isWaiting, setWaiting] = useState(false);
  const submit = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget;
    const fields = new FormData(form);
    setWaiting(true);
    try {
      await game.petition(make((name) => String(fields.get(name) ?? "")));
      form.reset();
      setOutcome(success);
      done?.();
    } catch (error) {
      setOutcome(error instanceof Error ? error.message : String(error));
    }
    setWaiting(false);
  };
  return (
    <form class={look} onSubmit={submit}>
      {children}
      <button type="submit" class={look ? "choice" : "button"} disabled={isWaiting}>
        {action}
      </button>
      {outcome && (
        <p class="outcome" role="alert">
          {outcome}
        </p>
      )}
    </form>
  );
}

export function Password({ label, name, isNew }: { label: string; name: string; isNew?: boolean }): JSX.Element {
  return (
    <label>
      {label}
      <input
        type="password"
        name={name}
        minLength={isNew ? 8 : 1}
        maxLength={200}
        autocomplete={isNew ? "new-password" : "current-password"}
        required
      />
    </label>
  );
}
