import { render } from "preact";
import { Mixer } from "./audio/mixer";
import { Game } from "./game";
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

const root = document.getElementById("client");
if (root) {
  const { title = "", about = "", pages = "", version = "", cover, music, files } = root.dataset;
  const has = (flag: string): boolean => root.dataset[flag] !== undefined;
  const flags = {
    isKept: has("kept"),
    hasLauncher: has("launcher"),
    hasAccounts: has("accounts"),
    isShared: has("shared"),
  };
  const game = new Game({ title, about, pages, version, cover, music, files: Number(files), ...flags });
  render(<App game={game} mixer={new Mixer(game)} />, root);
}
