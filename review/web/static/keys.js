// The keyboard. A key presses the visible control that names it in `data-key`, or runs what `bind` gave it.

const bound = new Map();
export const bind = (keys) => Object.entries(keys).forEach(([key, act]) => bound.set(key, act));
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const isShown = (element) => element.checkVisibility?.() ?? element.offsetParent !== null;

/** The item `by` places from `current`, stopping at either end. */
export function step(items, current, by) {
  return items[Math.max(0, Math.min(items.length - 1, items.indexOf(current) + by))];
}

addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (document.querySelector("dialog[open]")) return;
  if (event.target.matches("textarea, select, input:not([type=checkbox], [type=radio], [type=file])")) {
    if (event.key === "Escape") event.target.blur();
    return;
  }
  const key = event.key.toLowerCase();
  const control = all(`[data-key="${CSS.escape(key)}"]`).find(isShown);
  if (!control && !bound.has(key)) return;
  event.preventDefault();
  if (!control) bound.get(key)(event);
  else if (control.matches("input")) control.select();
  else if (!event.repeat || control.matches("[data-repeats]")) control.click();
});

addEventListener("click", (event) => {
  const opener = event.target.closest("[data-opens]");
  if (opener) document.getElementById(opener.dataset.opens).showModal();
  event.target.closest("[data-closes]")?.closest("dialog").close();
});
