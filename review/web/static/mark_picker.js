// Picking the place for a mark: a box on a page, a cell or a paragraph, by pointer or by keys.

import { ask } from "./decision_forms.js";
import { all, step } from "./keys.js";
import { clamp, watchPicks, within } from "./pointer_picks.js";
import { currentTab, drawBox, focusPane, stage } from "./viewer.js";

const button = document.getElementById("start-mark");
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = 0.01;
export const isMarking = () => button?.ariaPressed === "true";
let box, outline, cell;

function setMarking(on) {
  button.ariaPressed = String(on);
  document.getElementById("marking").hidden = !on;
  stage.classList.toggle("marking", on);
}

function clear() {
  outline?.remove();
  cell?.classList.remove("cursor");
  box = outline = cell = undefined;
}

function setBox(edges) {
  box = edges;
  outline = drawBox(box, "drawn", outline);
}

function setCell(to) {
  cell?.classList.remove("cursor");
  (cell = to)?.classList.add("cursor");
  cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** From the spot that is boxed, or else the middle of what is in sight. */
function begin() {
  clear();
  const page = stage.querySelector("figure")?.getBoundingClientRect();
  if (!page) return setCell(stage.querySelector(".hit") ?? stage.querySelector("[data-at]"));
  const pane = stage.querySelector(".pane").getBoundingClientRect();
  const [x, y] = [(pane.left + pane.right) / 2, (pane.top + Math.min(pane.bottom, page.bottom)) / 2];
  const from = stage.querySelector(".chosen")?.getBoundingClientRect() ?? new DOMRect(x - 90, y - 20, 180, 40);
  setBox([...within(page, from.left, from.top), ...within(page, from.right, from.bottom)]);
}

function finish() {
  setMarking(false);
  const { shows, place } = currentTab().dataset;
  const anchor = cell?.dataset.at ?? "";
  const about = cell ? `${place} ${anchor}  ${cell.textContent.slice(0, 60)}` : place;
  ask("mark", about, { leaf: shows, box: box?.map((edge) => edge.toFixed(4)).join(" ") ?? "", anchor });
}

function nudge([across, down], resizing) {
  if (box) {
    const [left, top, right, bottom] = box;
    const x = clamp(across * STEP, resizing ? left + STEP - right : -left, 1 - right);
    const y = clamp(down * STEP, resizing ? top + STEP - bottom : -top, 1 - bottom);
    setBox(resizing ? [left, top, right + x, bottom + y] : [left + x, top + y, right + x, bottom + y]);
    outline.scrollIntoView({ block: "nearest", inline: "nearest" });
  } else if (cell) {
    const row = down > 0 ? cell.closest("tr")?.nextElementSibling : down < 0 && cell.closest("tr")?.previousElementSibling;
    const below = row && all("[data-at]", row).findLast((other) => other.offsetLeft <= cell.offsetLeft);
    setCell(below || step(all("[data-at]", stage), cell, across + down));
  }
}

function stop() {
  setMarking(false);
  clear();
}

if (button) {
  button.onclick = () => (isMarking() ? stop() : (setMarking(true), begin(), focusPane()));
  document.getElementById("mark").addEventListener("close", clear);
  new MutationObserver(() => isMarking() && (begin(), focusPane())).observe(stage, { childList: true });

  document.addEventListener("keydown", (event) => {
    if (!isMarking() || event.target.matches("input, textarea") || document.querySelector("dialog[open]")) return;
    if (event.key in ARROWS) nudge(ARROWS[event.key], event.shiftKey);
    else if (event.key === "Enter") finish();
    else if (event.key === "Escape") stop();
    else return;
    event.preventDefault();
  });

  watchPicks({
    isOn: isMarking,
    dragging: setBox,
    box: finish,
    point: (x, y) => (setBox([x - 0.06, y - 0.015, x + 0.06, y + 0.015].map((edge) => clamp(edge))), finish()),
    cell: (picked) => (setCell(picked), finish()),
  });
}
