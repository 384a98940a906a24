// Picking the place for a mark: a box on a page, a cell or a paragraph, by pointer or by keys.

import { ask } from "./decision_forms.js";
import { all, step } from "./keys.js";
import { currentTab, drawBox, focusPane, stage } from "./viewer.js";

const button = document.getElementById("start-mark");
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = 0.01;
const clamp = (value, low = 0, high = 1) => Math.max(low, Math.min(high, value));
const isMarking = () => button?.ariaPressed === "true";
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

const within = (page, x, y) => [clamp((x - page.left) / page.width), clamp((y - page.top) / page.height)];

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

  stage.addEventListener("click", ({ target }) => {
    if (isMarking() && target.matches("[data-at]")) setCell(target), finish();
  });

  stage.addEventListener("pointerdown", (down) => {
    const figure = isMarking() && down.button === 0 && down.target.closest("figure");
    if (!figure) return;
    const at = (event) => within(figure.getBoundingClientRect(), event.clientX, event.clientY);
    const [x, y] = at(down);
    figure.setPointerCapture(down.pointerId);
    figure.onpointermove = (move) => {
      const [u, v] = at(move);
      if (Math.min(Math.abs(u - x), Math.abs(v - y)) > STEP / 4) setBox([Math.min(x, u), Math.min(y, v), Math.max(x, u), Math.max(y, v)]);
    };
    const before = box;
    figure.onlostpointercapture = () => {
      figure.onpointermove = null;
      if (box !== before) finish();
    };
  });
}
