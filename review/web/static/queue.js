import { all, bind, step } from "./keys.js";
import { startRound } from "./queue_position.js";

const links = all(".lines a");
const move = (by) => step(links, document.activeElement, by)?.focus();
bind({ j: () => move(1), k: () => move(-1) });
startRound(document.getElementById("start")?.search ?? "");
