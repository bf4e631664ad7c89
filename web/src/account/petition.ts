/** Asks the server about the player's account. */

import { t } from "../billing";
import type { Account, Petition } from "../protocol";

async function answer(response: Promise<Response>): Promise<Account | null> {
  const body = await response
    .then((response) => response.json())
    .catch(() => ({ error: t("The server cannot be reached.") }));
  if (body?.error) throw new Error(t(body.error));
  return body;
}

export const fetchAccount = (): Promise<Account | null> => answer(fetch("account"));

/** It fails with words for the player. `path` is that of a game's page. */
export function petition(account: Account | null, petition: Petition, path = ""): Promise<Account | null> {
  const headers = { "Content-Type": "application/json", "X-CSRF-Token": account?.csrf ?? "" };
  return answer(fetch(`${path}account`, { method: "POST", headers, body: JSON.stringify(petition) }));
}
