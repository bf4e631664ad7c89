/** Logging in, registering, and all that an account holds. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t, word } from "../billing";
import type { Game } from "../game";
import type { Medal } from "../protocol";
import { Form, Password } from "./Form";
import { Friends } from "./Friends";

const POLL_MS = 3000;

export type Page = "Log in" | "Register" | "Friends" | "Achievements" | "Account";

export function MedalCard({ game, medal }: { game: Game; medal: Medal }): JSX.Element {
  return (
    <div class={medal.is_earned ? "choice medal" : "choice medal barred"}>
      {medal.image && <img src={game.picture(medal.image)} alt="" />}
      <span>
        {medal.name}
        <small>
          {medal.about} {!medal.is_earned && <span class="unseen">{t("Not yet earned.")}</span>}
        </small>
      </span>
    </div>
  );
}

export function AccountDialog({ game, first, close }: { game: Game; first: Page; close: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [page, setPage] = useState(first);
  const { account, isRegistered } = game;
  useLayoutEffect(() => {
    dialog.current?.showModal();
    game.refreshAccount();
    // With no game open there is no socket to bring news.
    const poll = setInterval(() => game.file || game.refreshAccount(), POLL_MS);
    return () => clearInterval(poll);
  }, [game]);
  useLayoutEffect(() => dialog.current?.querySelector("input")?.focus(), [page]);

  const pages: Page[] = isRegistered ? [word("Friends")] : [word("Log in"), word("Register")];
  if (account?.medals.length) pages.push(word("Achievements"));
  if (account) pages.push(word("Account"));
  const name = (
    <label>
      {t("Name")}
      <input name="name" maxLength={20} autocomplete="username" required />
    </label>
  );
  const bodies: Record<Page, () => JSX.Element | null> = {
    "Log in": () => (
      <Form
        game={game}
        action={t("Log in")}
        done={close}
        make={(field) => ({ kind: "log_in", name: field("name"), password: field("password") })}
      >
        {account?.is_guest && (
          <p>{t("Logging in leaves this guest behind for good. Register to keep what they have.")}</p>
        )}
        {name}
        <Password label={t("Password")} name="password" />
      </Form>
    ),
    Register: () => (
      <Form
        game={game}
        action={t("Register")}
        done={close}
        make={(field) => ({ kind: "register", name: field("name"), password: field("password") })}
      >
        <p>{t("You keep all that you have played here, and can go on with it in any browser.")}</p>
        {name}
        <Password label={t("Password, of 8 characters or more")} name="password" isNew />
      </Form>
    ),
    Friends: () => account && <Friends game={game} account={account} />,
    Achievements: () => (
      <div class="medals">
        {account?.medals.map((medal) => (
          <MedalCard key={medal.name} game={game} medal={medal} />
        ))}
      </div>
    ),
    Account: () => (
      <>
        {isRegistered && <Form game={game} action={t("Log out")} done={close} make={() => ({ kind: "log_out" })} />}
        {isRegistered && (
          <details>
            <summary>{t("Change the password")}</summary>
            <Form
              game={game}
              action={t("Change it")}
              success={t("It is changed, and any other browser is logged out.")}
              make={(field) => ({ kind: "change_password", old: field("old"), new: field("new") })}
            >
              <Password label={t("Old password")} name="old" />
              <Password label={t("New password")} name="new" isNew />
            </Form>
          </details>
        )}
        <details>
          <summary>{t("Delete the account")}</summary>
          <Form
            game={game}
            action={t("Delete it for good")}
            done={close}
            make={(field) => ({ kind: "delete", password: field("password") })}
          >
            <p>{t("Its characters, files, achievements and messages go with it, in every game here.")}</p>
            {isRegistered && <Password label={t("Password")} name="password" />}
          </Form>
        </details>
      </>
    ),
  };
  return (
    <dialog ref={dialog} class="account" aria-label={t("Account")} onClose={close}>
      <nav>
        {pages.map((title) => (
          <button key={title} type="button" class="choice" aria-pressed={title === page} onClick={() => setPage(title)}>
            {t(title)}
          </button>
        ))}
        <button type="button" class="more" onClick={close}>
          {t("Close")}
        </button>
      </nav>
      <div key={page}>{bodies[page]()}</div>
    </dialog>
  );
}
