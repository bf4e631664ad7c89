/** What the player wears and carries. A thing can be dragged, or chosen and then given an order. */

import type { JSX, TargetedDragEvent } from "preact";
import { useState } from "preact/hooks";
import { t } from "../billing";
import { type Game, panelsOf } from "../game";
import type { Entry, Scene } from "../protocol";

type Destination = "body" | "pack" | "ground";

interface Props {
  game: Game;
  scene: Scene;
  order: (command: string) => void;
}

const LEAST_CELLS = 10;

/** What the thing in the air would do at each place. */
let dragged: Partial<Record<Destination, string | null>> = {};

export function receiving(
  destination: Destination,
  order: Props["order"],
): Record<"onDragOver" | "onDrop", (event: DragEvent) => unknown> {
  return {
    onDragOver: (event) => dragged[destination] && event.preventDefault(),
    onDrop: (event) => {
      event.preventDefault();
      const command = dragged[destination];
      if (command) order(command);
    },
  };
}

const commandOf = (entry: Entry, verb: string): string | undefined =>
  entry.buttons.find(({ command }) => command.startsWith(`${verb} `))?.command;

interface ThingProps {
  game: Game;
  entry: Entry;
  moves: typeof dragged;
  isChosen?: boolean;
  choose: () => void;
  use?: () => void;
}

function Thing({ game, entry, moves, isChosen, choose, use }: ThingProps): JSX.Element {
  const lift = ({ dataTransfer }: TargetedDragEvent<HTMLElement>): void => {
    dragged = moves;
    dataTransfer?.setData("text/plain", entry.label);
  };
  return (
    <button
      type="button"
      class="thing"
      data-item={entry.id}
      data-count={entry.count}
      title={[entry.label, entry.note].filter(Boolean).join(". ")}
      aria-label={`${entry.label} × ${entry.count}`}
      aria-pressed={isChosen}
      draggable
      onDragStart={lift}
      onDragEnd={() => Object.assign(dragged, { body: null, pack: null, ground: null })}
      onClick={choose}
      onDblClick={use}
    >
      {entry.image ? <img src={game.picture(entry.image)} alt="" draggable={false} /> : <small>{entry.label}</small>}
      {entry.count !== 1 && <span>{entry.count}</span>}
    </button>
  );
}

export function Loot({ game, scene, order }: Props): JSX.Element | null {
  const [pile, list] = [
    panelsOf(scene, "walk")[0]?.live?.opened,
    panelsOf(scene, "list").find(({ role }) => role === "things"),
  ];
  if (pile === null || !list) return null;
  const take = ({ id, count, command }: Entry): string => command ?? `take ${id} ${count} from #${pile}`;
  return (
    <section class="box loot" aria-label={list.title}>
      <h2>{list.title}</h2>
      {list.entries.length === 0 && <p class="empty">{t("Nothing.")}</p>}
      {list.entries.map((entry) => (
        <Thing
          key={entry.id}
          game={game}
          entry={entry}
          moves={{ pack: take(entry) }}
          choose={() => order(take(entry))}
        />
      ))}
      {list.entries.length > 0 && (
        <button type="button" class="choice" onClick={() => order(`take all from #${pile}`)}>
          {t("Take all")}
        </button>
      )}
    </section>
  );
}

export function Kit({ game, scene, order }: Props): JSX.Element {
  const [chosenId, setChosenId] = useState<string>();
  const slots = panelsOf(scene, "outfit")[0]?.slots ?? [];
  const held = panelsOf(scene, "list").find(({ role }) => role === "inventory")?.entries ?? [];
  const isWorn = (entry: Entry): boolean => slots.some(([, id]) => id === entry.id);
  const packed = held
    .map((entry) => ({ ...entry, count: entry.count - Number(isWorn(entry)) }))
    .filter(({ count }) => count > 0);
  const [chosen, weight] = [
    held.find(({ id }) => id === chosenId),
    panelsOf(scene, "gauge").find(({ id }) => id === "weight"),
  ];
  const thing = (entry: Entry, isOnBody: boolean): JSX.Element => {
    const [off, ground] = [
      isOnBody ? commandOf(entry, "unequip") : null,
      commandOf(entry, "drop") && `drop ${entry.id} ${entry.count}`,
    ];
    const usual = off ?? commandOf(entry, "equip") ?? commandOf(entry, "drink");
    return (
      <Thing
        key={entry.id}
        game={game}
        entry={entry}
        moves={{ body: commandOf(entry, "equip") ?? commandOf(entry, "drink"), pack: off, ground }}
        isChosen={entry.id === chosenId}
        choose={() => setChosenId(entry.id === chosenId ? undefined : entry.id)}
        use={() => usual && order(usual)}
      />
    );
  };
  return (
    <>
      {slots.length > 0 && (
        <section class="worn" aria-label={t("Worn")} {...receiving("body", order)}>
          {slots.map(([name, id]) => {
            const entry = held.find((entry) => entry.id === id);
            return (
              <div key={name} data-slot={name}>
                {entry ? thing({ ...entry, count: 1 }, true) : <div class="thing" />}
                <small>{t(name)}</small>
              </div>
            );
          })}
        </section>
      )}
      <section class="list" {...receiving("pack", order)}>
        <h2>
          {t("Pack")}{" "}
          {weight && (
            <small>
              {weight.label} {weight.value}
            </small>
          )}
        </h2>
        <div class="pack">
          {packed.map((entry) => thing(entry, false))}
          {Array.from({ length: Math.max(0, LEAST_CELLS - packed.length) }, (_, at) => (
            <div key={at} class="thing" />
          ))}
        </div>
      </section>
      {chosen && <Chosen key={chosen.id} entry={chosen} order={order} />}
    </>
  );
}

function Chosen({ entry, order }: { entry: Entry; order: Props["order"] }): JSX.Element {
  const others = entry.buttons.filter(({ command }) => !command.startsWith("drop "));
  const buttons = others.length === 0 && entry.command ? [{ label: t("Use"), command: entry.command }] : others;
  return (
    <form
      class="chosen"
      onSubmit={(event) => {
        event.preventDefault();
        order(`drop ${entry.id} ${new FormData(event.currentTarget).get("count") ?? 1}`);
      }}
    >
      <p>
        <b>{entry.label}.</b> {entry.description.join(" ")} {entry.note}
      </p>
      {buttons.map(({ label, command }) => (
        <button key={command} type="button" class="choice" onClick={() => order(command)}>
          {label}
        </button>
      ))}
      {commandOf(entry, "drop") && (
        <button type="submit" class="choice">
          {t("Drop")}
        </button>
      )}
      {commandOf(entry, "drop") && entry.count > 1 && (
        <input
          type="number"
          name="count"
          aria-label={t("How many to drop")}
          min="1"
          max={entry.count}
          defaultValue="1"
          required
        />
      )}
    </form>
  );
}
