/** The lists of a scene: ways on, things, actions, heroes and the inventory. */

import type { JSX } from "preact";
import { t } from "../billing";
import { type Game, panelsOf } from "../game";
import type { Entry, Role, Scene } from "../protocol";
import { paragraphs } from "./Story";

const VERBS: Partial<Record<Role, string>> = { inventory: t("Use"), things: t("Take"), party: t("Play as") };
const LOOKS: Partial<Record<Role, string>> = { inventory: "tiles", exits: "ways", papers: "ways", party: "cast" };

export function Face({ game, entry, details = [] }: { game: Game; entry: Entry; details?: string[] }): JSX.Element {
  return (
    <>
      {entry.image && <img src={game.picture(entry.image)} alt="" />}
      <span>
        {entry.label}
        {entry.count !== 1 && ` × ${entry.count}`}
        {entry.note && <small> {entry.note}</small>}
        {details.length > 0 && <small> {details.join(" ")}</small>}
      </span>
    </>
  );
}

export function Lists({ game, scene, roles }: { game: Game; scene: Scene; roles: Role[] }): JSX.Element {
  const all = panelsOf(scene, "list");
  const lists = roles.flatMap((role) => all.filter((list) => list.role === role));
  return (
    <>
      {lists
        .filter(({ role, entries }) => entries.length > 0 || role === "inventory")
        .map(({ role, title, entries, capacity }) => (
          <section key={role} class={`list ${LOOKS[role] ?? ""}`}>
            <h2>
              {title}
              {capacity !== null && ` (${t("{1} of {2}", entries.length, capacity)})`}
              {role === "inventory" && entries.some((entry) => entry.command) && (
                <small>{t("Choose a thing to use it")}</small>
              )}
            </h2>
            {entries.length === 0 && <p class="empty">{t("Nothing yet.")}</p>}
            <ul>
              {entries.map((entry) => (
                <Row key={`${entry.id} ${entry.label}`} game={game} list={role} entry={entry} />
              ))}
            </ul>
          </section>
        ))}
    </>
  );
}

function Row({ game, list, entry }: { game: Game; list: Role; entry: Entry }): JSX.Element {
  const { command, description, buttons } = entry;
  const verbs = buttons.map((button) => (button.command.includes(" with ") ? t("Combine") : button.label));
  const more = [...new Set([...(description.length > 0 ? [t("Look")] : []), ...verbs])].join(" · ");
  const card = `card-${entry.id}`;
  return (
    <li>
      {command ? (
        <button
          type="button"
          class="choice"
          data-command={command}
          onClick={(event) => event.detail < 2 && game.command(command)}
        >
          <span class="unseen">{VERBS[list]} </span>
          <Face game={game} entry={entry} details={list === "journal" ? description : []} />
        </button>
      ) : (
        <div class={`choice ${list === "inventory" || list === "journal" ? "" : "barred"}`}>
          <Face game={game} entry={entry} details={list === "journal" ? description : []} />
        </div>
      )}
      {list === "inventory" && more && (
        <>
          <button type="button" class="more" popovertarget={card}>
            {more}
            <span class="unseen">: {entry.label}</span>
          </button>
          <div id={card} class="card" popover="auto">
            {entry.image && <img src={game.picture(entry.image)} alt="" />}
            <strong>{entry.label}</strong>
            {paragraphs(description)}
            {buttons.map(({ label, command }) => (
              <button
                key={command}
                type="button"
                class="choice"
                data-command={command}
                popovertarget={card}
                onClick={() => game.command(command)}
              >
                {label}
              </button>
            ))}
          </div>
        </>
      )}
    </li>
  );
}
