import { render } from "preact";
import { Mixer } from "./audio/mixer";
import { Game } from "./game";
import { App } from "./ui/App";
import "./client.css";
import "./walk/walk.css";

const root = document.getElementById("client");
if (root) {
  const { title = "", pages = "", launcher } = root.dataset;
  const game = new Game(pages);
  render(<App game={game} mixer={new Mixer(game)} title={title} hasLauncher={launcher !== undefined} />, root);
}
