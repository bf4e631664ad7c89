/** The title screen, and the choice of a file. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Page } from "../account/AccountDialog";
import type { Mixer } from "../audio/mixer";
import { t } from "../billing";
import { SaveFile } from "../files";
import type { Game } from "../game";
import { focusWithin, RANK, useControls, work } from "../ui/menus";
import { paragraphs } from "../ui/Story";

let hasQuit = false;

/** A page cannot close its own tab, so without a launcher to go to it falls silent and says so. */
export function quit(game: Game): void {
  hasQuit = true;
  game.close();
  if (game.billing.hasLauncher) location.assign("/");
}

export function Title({
  game,
  mixer,
  showAccount,
}: {
  game: Game;
  mixer: Mixer;
  showAccount: (page: Page) => void;
}): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [step, setStep] = useState<"door" | "files" | "credits" | "gone">(hasQuit ? "gone" : "door");
  const [doomed, setDoomed] = useState<SaveFile>();
  const [trouble, setTrouble] = useState<string>();
  const { title, about, credits, cover, music, files, isKept, isShared, hasAccounts } = game.billing;
  useLayoutEffect(() => void (hasAccounts && game.refreshAccount()), [game, hasAccounts]);
  useLayoutEffect(() => {
    hasQuit = false;
    mixer.interpose((step !== "gone" && music) || null);
    focusWithin(box.current);
  }, [step, doomed, mixer, music, game.account?.name]);
  useControls(RANK.box, (intent) => {
    if (intent !== "cancel") work(box.current, intent);
    else if (doomed) setDoomed(undefined);
    else setStep("door");
  });

  const choice = (label: string, choose: () => void): JSX.Element => (
    <button key={label} type="button" class="choice" onClick={choose}>
      {label}
    </button>
  );
  const erase = (file: SaveFile): void => {
    if (game.isRegistered) game.petition({ kind: "erase", file: file.number }).catch(complain);
    else file.erase();
    setDoomed(undefined);
  };
  const complain = (error: Error): void => setTrouble(error.message);
  const play = (): void => {
    if (isShared) game.petition({ kind: "guest" }).then(() => game.open(new SaveFile(1)), complain);
    else if (files > 0 && !isKept) setStep("files");
    else game.open(new SaveFile(1));
  };
  const isNamed = game.isRegistered || (isShared && game.account);
  const invitation = (): string => {
    if (!game.hasTitle || isKept) return t("Continue");
    if (hasAccounts) return isNamed ? t("Play as {1}", game.account?.name ?? "") : t("Play as a guest");
    return files === 0 && new SaveFile(1).token ? t("Continue") : t("Play");
  };
  const steps = {
    door: () => [
      <p key="about" role="status">
        {trouble ?? game.farewell ?? about}
      </p>,
      choice(invitation(), play),
      hasAccounts && !game.isRegistered && (
        <div key="account" class="file even">
          {choice(t("Log in"), () => showAccount("Log in"))}
          {choice(t("Register"), () => showAccount("Register"))}
        </div>
      ),
      credits.length > 0 && choice(t("Credits"), () => setStep("credits")),
    ],
    credits: () => [
      <div key="credits" class="credits">
        {paragraphs(credits)}
      </div>,
      choice(t("Back"), () => setStep("door")),
    ],
    files: () =>
      doomed
        ? [
            <p key="warning">{t("Erase file {1}? It cannot be brought back.", doomed.number)}</p>,
            choice(t("Keep it"), () => setDoomed(undefined)),
            choice(t("Erase it"), () => erase(doomed)),
          ]
        : [
            Array.from({ length: files }, (_, at) => (
              <FileRow key={at} game={game} file={new SaveFile(at + 1)} erase={setDoomed} />
            )),
            choice(t("Back"), () => setStep("door")),
          ],
    gone: () => [
      <p key="saved">{t("Your game is saved, and you can close this tab.")}</p>,
      choice(t("Title"), () => setStep("door")),
    ],
  };
  return (
    <main class="roam title" data-step={step}>
      <div class="theatre">
        {cover && <img class="cover" src={game.picture(cover)} alt="" />}
        <h1 class={cover && game.billing.coverHasTitle ? "unseen" : ""}>{title}</h1>
        <div ref={box} class="box doorway">
          {steps[step]()}
        </div>
      </div>
    </main>
  );
}

function FileRow({ game, file, erase }: { game: Game; file: SaveFile; erase: (file: SaveFile) => void }): JSX.Element {
  const stored = game.account?.files.find(([number]) => number === file.number)?.[1];
  const isUsed = game.isRegistered ? stored !== undefined : file.token !== null;
  const card = game.isRegistered ? stored : isUsed ? file.card : undefined;
  const [leader] = card?.party ?? [];
  const minutes = Math.floor((card?.seconds ?? 0) / 60);
  return (
    <div class="file">
      <button type="button" class="choice" onClick={() => game.open(file)}>
        <span>
          {t("File {1}", file.number)}:{" "}
          {leader ? `${leader.name}, ${leader.class} ${leader.level}` : isUsed ? t("Continue") : t("New game")}
          {card && (
            <small>
              {card.place} · {minutes >= 60 && `${Math.floor(minutes / 60)} h `}
              {minutes % 60} min
            </small>
          )}
        </span>
        {card?.party.map(
          ({ name, portrait }) => portrait && <img key={name} src={game.picture(portrait)} alt={name} />,
        )}
      </button>
      {isUsed && (
        <button type="button" class="choice" aria-label={t("Erase file {1}", file.number)} onClick={() => erase(file)}>
          {t("Erase")}
        </button>
      )}
    </div>
  );
}
