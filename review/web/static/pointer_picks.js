// Picking a place in the document with the pointer: a click or a dragged box on a page, or a click on a cell.

import { stage } from "./viewer.js";

const LEAST = 0.004; // of the page: a shorter drag is a click
export const clamp = (value, low = 0, high = 1) => Math.max(low, Math.min(high, value));
export const within = (page, x, y) => [clamp((x - page.left) / page.width), clamp((y - page.top) / page.height)];

/** While `isOn()`, reports a box as it is dragged, and then the `box`, the `point` or the `cell` that was picked. */
export function watchPicks({ isOn, dragging, box, point, cell }) {
  stage.addEventListener("click", ({ target }) => isOn() && target.matches("[data-at]") && cell(target));
  stage.addEventListener("pointerdown", (down) => {
    const figure = isOn() && down.button === 0 && down.target.closest("figure");
    if (!figure) return;
    const at = (event) => within(figure.getBoundingClientRect(), event.clientX, event.clientY);
    const [x, y] = at(down);
    let edges;
    down.preventDefault(); // or the field that it is for would lose the focus
    figure.setPointerCapture(down.pointerId);
    figure.onpointermove = (move) => {
      const [u, v] = at(move);
      if (Math.min(Math.abs(u - x), Math.abs(v - y)) < LEAST) return;
      dragging((edges = [Math.min(x, u), Math.min(y, v), Math.max(x, u), Math.max(y, v)]));
    };
    figure.onpointerup = () => {
      figure.onpointermove = figure.onpointerup = null;
      edges ? box(edges) : point(x, y);
    };
  });
}
