/** The dialog in which the keys are changed. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../billing";
import { controls, INTENTS, type Intent } from "../controls";

const LABELS: Record<Intent, string> = {
  north: t("Up"),
  west: t("Left"),
  south: t("Down"),
  east: t("Right"),
  confirm: t("Confirm"),
  cancel: t("Cancel or skip"),
  menu: t("Menu"),
};

export const keyName = (code = ""): string => code.replace(/^(Key|Digit|Arrow)/, "") || t("none");

export function Keys({ close }: { close: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [asked, setAsked] = useState<{ intent: Intent; position: number }>();
  const [keys, setKeys] = useState(controls.keys);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const bind: typeof controls.bind = (change) => {
    controls.bind(change);
    setKeys(controls.keys);
    setAsked(undefined);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!asked || event.code === "Tab") return;
    event.preventDefault();
    bind({ ...asked, code: event.code });
  };

  return (
    <dialog ref={dialog} onClose={close} onKeyDown={onKeyDown}>
      <form method="dialog">
        <h2>{t("Keys")}</h2>
        <div class="keys">
          {INTENTS.map((intent) => [
            <span key={intent}>{LABELS[intent]}</span>,
            [0, 1].map((position) => (
              <button
                key={`${intent} ${position}`}
                type="button"
                class="choice"
                aria-label={`${LABELS[intent]}: ${keyName(keys[intent][position])}`}
                onClick={() => setAsked({ intent, position })}
              >
                {asked?.intent === intent && asked.position === position
                  ? t("Press a key…")
                  : keyName(keys[intent][position])}
              </button>
            )),
          ])}
        </div>
        <p class="ending">
          <button type="submit" class="button">
            {t("Done")}
          </button>
          <button type="button" class="choice" onClick={() => bind()}>
            {t("Use the usual keys")}
          </button>
        </p>
      </form>
    </dialog>
  );
}
