/** The pause menu of a game with a party. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Mixer } from "../audio/mixer";
import { t, word } from "../billing";
import { type Game, panelsOf } from "../game";
import type { Entry, Member, Menu, Role, Roster, Scene } from "../protocol";
import { Lists } from "../ui/Lists";
import { focusWithin, goBack, RANK, useControls, work } from "../ui/menus";
import { Switches } from "../ui/Options";
import { paragraphs } from "../ui/Story";
import { menuOf, Tree } from "../ui/Tree";
import { Profile } from "./Profile";

const TABS = [
  word("Party"),
  word("Items"),
  word("Equipment"),
  word("Skills"),
  word("Effort"),
  word("Quests"),
  word("Nearby"),
  word("Settings"),
];
type Tab = (typeof TABS)[number];

interface Props {
  game: Game;
  mixer: Mixer;
  scene: Scene;
  roster: Roster;
  close: () => void;
}

const entriesOf = (scene: Scene, role: Role): Entry[] =>
  panelsOf(scene, "list").flatMap((list) => (list.role === role ? list.entries : []));

function itemMenu(entry: Entry, roster: Roster): Menu {
  const [, remedy] = roster.remedies.find(([id]) => id === entry.id) ?? [];
  const own = [...(entry.command ? [{ label: t("Use"), command: entry.command }] : []), ...entry.buttons];
  const options = [...(remedy?.options ?? []), ...own.map(({ label, command }) => menuOf(label, { command }))];
  const note = entry.count === 1 ? entry.note : `× ${entry.count}`;
  return menuOf(entry.label, { image: entry.image, note, description: entry.description, options });
}

export function Pause({ game, mixer, scene, roster, close }: Props): JSX.Element {
  const [box, tabs] = [useRef<HTMLElement>(null), useRef<HTMLElement>(null)];
  const [tab, setTab] = useState<Tab>("Party");
  const [shownSince, setShownSince] = useState({ turn: game.turn, remarks: game.remarks });
  const [pointed, setPointed] = useState<string>();
  const focusTab = (): void => tabs.current?.querySelector<HTMLElement>("[aria-current=true]")?.focus();
  useLayoutEffect(() => void (box.current?.contains(document.activeElement) || focusTab()));
  useControls(RANK.box, (intent) => {
    const [isOnTabs, leaf] = [
      tabs.current?.contains(document.activeElement),
      box.current?.querySelector<HTMLElement>(".leaf") ?? null,
    ];
    if (intent === "menu" || (intent === "cancel" && isOnTabs)) close();
    else if (intent === "cancel") void (goBack(leaf) || focusTab());
    else if (isOnTabs && (intent === "east" || intent === "confirm") && !document.activeElement?.matches(".shut"))
      focusWithin(leaf?.querySelector(".branches") ?? leaf);
    else if (!isOnTabs && intent === "west" && leaf?.querySelector(".tree")) void (goBack(leaf) || focusTab());
    else work(isOnTabs ? tabs.current : leaf, intent);
  });

  const { members } = roster;
  const points = members.reduce((sum, member) => sum + member.points, 0);
  const byMember = (options: (member: Member) => Menu[], note?: (member: Member) => string): JSX.Element => {
    const own = members.map((one) =>
      menuOf(one.name, { image: one.portrait, note: note?.(one), options: options(one) }),
    );
    const [only] = own.length === 1 ? own : [];
    const root = only
      ? { ...only, label: [t(tab), only.note].filter(Boolean).join(": ") }
      : menuOf(t(tab), { options: own });
    const member = members.find(({ name }) => name === pointed) ?? members[0];
    const point = (trail: Menu[]): void => setPointed(trail[1]?.label);
    return (
      <>
        {member && <Profile game={game} member={member} />}
        <Tree key={tab} {...{ game, mixer, root, point }} keeps={only ? 0 : 1} isFocused={false} />
      </>
    );
  };
  const leaves: Record<Tab, () => JSX.Element | JSX.Element[]> = {
    Party: () => members.map((member) => <Profile key={member.id} game={game} member={member} />),
    Items: () => {
      const root = menuOf(t("Items"), {
        options: entriesOf(scene, "inventory").map((entry) => itemMenu(entry, roster)),
      });
      return (
        <>
          <div class="briefs">
            {members.map((member) => (
              <Profile key={member.id} game={game} member={member} isBrief />
            ))}
          </div>
          <Tree key={tab} {...{ game, mixer, root }} isFocused={false} />
        </>
      );
    },
    Equipment: () => byMember((member) => member.equipment),
    Skills: () => byMember((member) => member.skills),
    Effort: () =>
      byMember(
        (member) => member.effort,
        (member) => t("{1} to spend", member.points),
      ),
    Quests: () =>
      entriesOf(scene, "journal").length > 0 ? (
        <Lists game={game} scene={scene} roles={["journal"]} />
      ) : (
        <p class="empty">{t("Nothing yet.")}</p>
      ),
    Nearby: () => (
      // biome-ignore lint/a11y: it hears the clicks of the buttons inside it
      <div class="nearby" onClick={({ target }) => target instanceof Element && target.closest("button") && close()}>
        <Lists game={game} scene={scene} roles={["papers", "things", "nearby", "exits", "actions"]} />
      </div>
    ),
    Settings: () => <Switches game={game} />,
  };
  const isUsed = (tab: Tab): boolean =>
    members.some(
      ({ equipment, effort }) => (tab === "Equipment" ? equipment : tab === "Effort" ? effort : TABS).length > 0,
    );
  const open = (tab: Tab): void => {
    setTab(tab);
    setShownSince({ turn: game.turn, remarks: game.remarks });
  };
  const news = [
    ...(game.remarks === shownSince.remarks ? [] : game.remarks),
    ...(game.turn === shownSince.turn ? [] : scene.told),
  ];

  return (
    <section ref={box} class="box pause" aria-label={t("Pause menu")}>
      <nav ref={tabs}>
        {TABS.filter(isUsed).map((own) => (
          <button
            key={own}
            type="button"
            class="choice"
            aria-current={own === tab}
            onFocus={() => open(own)}
            onClick={() => open(own)}
          >
            {t(own)}
            {own === "Effort" && points > 0 && <b>{points}</b>}
          </button>
        ))}
        <button type="button" class="choice shut" onClick={close}>
          {t("Close")} <kbd>{t("Esc")}</kbd>
        </button>
      </nav>
      <div class="leaf">{leaves[tab]()}</div>
      <footer aria-live="polite">{paragraphs(news)}</footer>
    </section>
  );
}
