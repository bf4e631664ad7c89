/** The choice of a language, for a game that has more than one. */

import type { JSX } from "preact";
import { billing, chooseLanguage, t } from "../billing";

/** As its own speakers call it. */
function nameOf(code: string): string {
  try {
    const tag = code.replace("_", "-");
    return new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? code;
  } catch {
    return code;
  }
}

export function Language(): JSX.Element | null {
  if (billing.languages.length < 2) return null;
  return (
    <select class="more" aria-label={t("Language")} onChange={(event) => chooseLanguage(event.currentTarget.value)}>
      {billing.languages.map((code) => (
        <option key={code} value={code} selected={code === billing.language}>
          {nameOf(code)}
        </option>
      ))}
    </select>
  );
}
