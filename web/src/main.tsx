import { render } from "preact";
import { Mixer } from "./audio/mixer";
import { billing, t } from "./billing";
import { Local } from "./export/local";
import { Game } from "./game";
import { Remote } from "./link";
import { App } from "./ui/App";
import "./client.css";
import "./walk/walk.css";
import "./ui/tree.css";
import "./party/profile.css";
import "./party/pause.css";
import "./battle/battle.css";
import "./battle/fighters.css";
import "./battle/cue.css";
import "./title/title.css";
import "./live/live.css";
import "./society/society.css";
import "./account/account.css";

async function start(root: HTMLElement): Promise<void> {
  [document.title, document.documentElement.lang] = [billing.title, billing.language];
  // In a frame, keys come only once it has the focus, which a press on a canvas does not give.
  addEventListener("pointerdown", () => focus(), { capture: true });
  if (billing.isExport) focus();
  try {
    if (billing.isExport) root.replaceChildren(notice(t("Loading…"), "sheet belated"));
    const game = new Game(billing, billing.isExport ? await Local.open() : new Remote());
    root.replaceChildren();
    render(<App game={game} mixer={new Mixer(game)} />, root);
  } catch (error) {
    root.replaceChildren(notice(t("The game cannot start: {1}", error instanceof Error ? error.message : "")));
  }
}

function notice(textContent: string, className = "sheet"): HTMLElement {
  return Object.assign(document.createElement("main"), { className, textContent });
}

const root = document.getElementById("client");
if (root) start(root);
