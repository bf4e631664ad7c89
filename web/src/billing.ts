/** What the page says of its game, before any connection is made. */

import { recall, remember } from "./storage";

/** All that is shown in one language before a game is open. */
interface Playbill {
  title: string;
  about: string;
  credits: string[];
  /** The client's own words, by their English. */
  words: Record<string, string>;
}

/** Where the game runs. An export has only a version. */
interface Host {
  version: string;
  isExport?: boolean;
  /** The address of the same game without JavaScript, where its pictures are too. */
  pages?: string;
  /** The one that the author has asked for. */
  language?: string | null;
  /** Whether the server holds the one game that there is to play. */
  isKept?: boolean;
  hasLauncher?: boolean;
  hasAccounts?: boolean;
  hasConsole?: boolean;
  /** Whether everyone on the server is in one world of it. */
  isShared?: boolean;
}

interface Written {
  id: string;
  cover: string | null;
  music: string | null;
  /** With any, the game has a title screen. */
  files: number;
  hasTitleScreen: boolean;
  coverHasTitle: boolean;
  playbills: Record<string, Playbill>;
  host: Host;
}

export type Billing = Omit<Written, "playbills" | "host"> &
  Playbill &
  Omit<Host, "language"> & {
    language: string;
    /** The game's own comes first. */
    languages: string[];
    /** What its saves are kept under in this browser. */
    home: string;
  };

function read(): Billing {
  const { playbills, host, ...rest }: Written = JSON.parse(document.getElementById("client")?.dataset.billing ?? "");
  const [languages, home] = [Object.keys(playbills), host.isExport ? `game:${rest.id}` : location.pathname];
  const spoken = navigator.languages.flatMap((code) => [code, code.split("-")[0]]);
  const asked = new URLSearchParams(location.search).get("lang");
  const wishes = [asked, host.language, recall(`talewright:${home}:language`), ...spoken];
  const plain = (code?: string | null): string | undefined => code?.toLowerCase().replace("_", "-");
  const known = wishes.map((wish) => languages.find((code) => plain(code) === plain(wish)));
  const language = known.find(Boolean) ?? languages[0] ?? "en";
  const playbill = playbills[language] ?? { title: "", about: "", credits: [], words: {} };
  return { ...rest, ...host, ...playbill, language, languages, home };
}

export const billing = read();

/** The page opens again, since every game is kept after each turn. Its address holds the choice if storage cannot. */
export function chooseLanguage(language: string): void {
  remember(`talewright:${billing.home}:language`, language);
  const address = new URL(location.href);
  address.searchParams.set("lang", language);
  location.replace(address);
}

/** The client's own words in the player's language, with gaps that count from `{1}`. */
export function t(original: string, ...values: (string | number)[]): string {
  const wording = Object.hasOwn(billing.words, original) ? (billing.words[original] ?? original) : original;
  return wording.replace(/\{\{|\}\}|\{(\d+)\}/g, (mark, gap) => (gap ? String(values[gap - 1] ?? "") : mark.charAt(0)));
}

/** Marks words that `t` is given later, so that they are listed for translators. */
export const word = <Words extends string>(original: Words): Words => original;

/** Those that come from the engine as ids. */
export const IDS = [word("north"), word("east"), word("south"), word("west")];
