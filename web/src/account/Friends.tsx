/** The player's friends, and their messages with one of them. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../billing";
import type { Game } from "../game";
import type { Account, Friend } from "../protocol";
import { Form } from "./Form";

function standing({ friendship, playing }: Friend): string {
  return {
    asked: t("has not answered yet"),
    asking: t("wants to be friends"),
    mutual: playing ? t("playing {1}", playing) : t("away"),
  }[friendship];
}

export function Friends({ game, account }: { game: Game; account: Account }): JSX.Element {
  const [chosen, setChosen] = useState<string>();
  const log = useRef<HTMLDivElement>(null);
  const unread = (name?: string): number =>
    account.letters.filter(({ friend, is_unread }) => friend === name && is_unread).length;
  const name = account.friends.find((friend) => friend.name === chosen && friend.friendship === "mutual")?.name;
  useLayoutEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
    if (name && unread(name) > 0) game.petition({ kind: "read", name }).catch(() => {});
  }, [name, account.letters.at(-1)?.sent_at, account.letters.length, unread(name)]);

  return (
    <div class="friends">
      <ul>
        {account.friends.map((friend) => (
          <li key={friend.name} data-present={friend.playing !== null}>
            <span>
              <b>{friend.name}</b> <small>{standing(friend)}</small>
            </span>
            {friend.friendship === "mutual" && (
              <button
                type="button"
                class="choice"
                aria-pressed={friend.name === name}
                onClick={() => setChosen(friend.name)}
              >
                {t("Messages")}
                {unread(friend.name) > 0 && ` (${unread(friend.name)})`}
              </button>
            )}
            {friend.friendship === "asking" && (
              <Form
                game={game}
                class="row"
                action={t("Accept")}
                make={() => ({ kind: "befriend", name: friend.name })}
              />
            )}
            <Form game={game} class="row" action={t("Remove")} make={() => ({ kind: "unfriend", name: friend.name })} />
          </li>
        ))}
      </ul>
      {name && (
        <>
          <div ref={log} class="letters" role="log">
            {account.letters
              .filter(({ friend }) => friend === name)
              .map(({ is_own, text, sent_at }, at) => (
                <p key={`${sent_at} ${at}`} data-own={is_own} title={new Date(1000 * sent_at).toLocaleString()}>
                  {text}
                </p>
              ))}
          </div>
          <Form
            game={game}
            class="row"
            action={t("Send")}
            make={(field) => ({ kind: "write", name, text: field("text") })}
          >
            <input
              name="text"
              aria-label={t("Write to {1}", name)}
              placeholder={t("Write to {1}", name)}
              maxLength={500}
              autocomplete="off"
              required
            />
          </Form>
        </>
      )}
      <Form
        game={game}
        class="row"
        action={t("Add a friend")}
        make={(field) => ({ kind: "befriend", name: field("name") })}
      >
        <input
          name="name"
          aria-label={t("A player's name")}
          placeholder={t("A player's name")}
          maxLength={20}
          autocomplete="off"
          required
        />
      </Form>
    </div>
  );
}
