// The Key in tab: say what the page in sight is, then type its fields or pick them on the page.

import { enable, restore } from "./decision_forms.js";
import { all } from "./keys.js";
import { isMarking } from "./mark_picker.js";
import { watchPicks } from "./pointer_picks.js";
import { get } from "./requests.js";
import { boxOf, currentTab, drawBox, showPage, showSpot, stage, viewer } from "./viewer.js";

const panel = document.getElementById("key_in");
const form = () => panel.querySelector("form");
const entries = () => all("[name^='value.'], [name^='place.']", panel).filter((entry) => entry.value);
const controls = () => all("[name^='value.']", panel);
let field; // the row that a pick goes to
let outline;
let loading = Promise.resolve();

async function fetched(leaf, kind = "") {
  const page = await get(`${panel.dataset.source.replace("/leaves/0", `/leaves/${leaf}`)}?${new URLSearchParams({ kind })}`);
  return document.adoptNode(page.querySelector("form"));
}

/** The form of the page in sight. One that has been begun stays, so that a paper's other pages can be looked at. */
async function load() {
  const leaf = currentTab().dataset.shows;
  if (form()?.elements.leaf.value === leaf || entries().length) return;
  const hadFocus = panel.contains(document.activeElement);
  panel.replaceChildren(await fetched(leaf));
  enable(form());
  restore(form());
  field = undefined;
  if (hadFocus) focusFirst();
}

async function loadFields() {
  const { leaf, kind } = form().elements;
  const fields = (await fetched(leaf.value, kind.value)).querySelector(".fields");
  const typed = entries().filter((entry) => entry.name.startsWith("value."));
  panel.querySelector(".fields").replaceWith(fields);
  typed.forEach(({ name, value }) => form().elements[name] && (form().elements[name].value = value));
  field = undefined;
}

/** One request at a time, so that keys that are pressed quickly meet the fields that they were meant for. */
function inTurn(work) {
  const failed = ({ message }) => (form()?.querySelector("[role=alert]") ?? panel).replaceChildren(message);
  return (loading = loading.then(work).catch(failed).then(drawPairs));
}

const focusFirst = () => (panel.querySelector(".needed [name^='value.']") ?? form().elements.kind).focus();

function focusAfter(control) {
  const next = controls()[controls().indexOf(control) + 1];
  const isLast = !next || (control.closest(".needed") && !next.closest(".needed"));
  (isLast ? form().querySelector(".primary") : next).focus();
}

const pairs = () => all(`data[data-leaf="${currentTab().dataset.shows}"]`, panel).filter(boxOf);

function drawPairs() {
  all(".box.pair", stage).forEach((box) => box.remove());
  stage.classList.toggle("picking", !panel.hidden && controls().length > 0);
  if (!panel.hidden) pairs().forEach((pair) => drawBox(boxOf(pair), "pair"));
}

function pick(place, text) {
  const row = field ?? controls()[0].closest(".field");
  const [control, hidden] = all("[name]", row);
  const { picked, boxed } = form().querySelector("footer").dataset;
  setPick(row, JSON.stringify({ leaf: currentTab().dataset.shows, ...place }), picked + (text ?? boxed));
  hidden.dispatchEvent(new Event("input", { bubbles: true }));
  // A drawn box may hold nothing that was read, and then its value is typed.
  text ? focusAfter(control) : control.focus();
}

function setPick(row, place, text) {
  row.querySelector("[type=hidden]").value = place;
  row.querySelector(".picked").hidden = !place;
  row.querySelector(".picked span").textContent = text;
}

/** `leaf` is the page to begin on. By default it is the first that needs a person, or else the one in sight. */
export async function openKeyIn(leaf = !form() && panel.dataset.first) {
  if (leaf || !currentTab()) await showPage(leaf || "1");
  await inTurn(load);
  if (!panel.hidden && form()) focusFirst();
}

if (panel) {
  viewer.addEventListener("shown", () => panel.hidden || inTurn(load));
  new MutationObserver(() => currentTab() && drawPairs()).observe(panel, { attributeFilter: ["hidden"] });

  panel.addEventListener("change", ({ target }) => target.name === "kind" && inTurn(loadFields));
  panel.addEventListener("focusin", ({ target }) => {
    if (!target.closest(".field")) return;
    field?.classList.remove("current");
    (field = target.closest(".field")).classList.add("current");
    if (field.dataset.leaf === currentTab().dataset.shows) showSpot(field, []);
  });
  panel.addEventListener("click", ({ target }) => {
    if (!target.matches(".picked button")) return;
    setPick(target.closest(".field"), "", "");
    target.dispatchEvent(new Event("input", { bubbles: true }));
  });
  panel.addEventListener("keydown", async (event) => {
    const { key, target, ctrlKey, metaKey, isComposing } = event;
    if (key !== "Enter" || ctrlKey || metaKey || isComposing || !target.matches("input, select")) return;
    event.preventDefault();
    if (target.name !== "kind") return focusAfter(target);
    await loading;
    (panel.querySelector(".needed [name^='value.']") ?? form().querySelector(".primary")).focus();
  });

  const written = (edges) => edges.map((edge) => edge.toFixed(4)).join(" ");
  watchPicks({
    isOn: () => stage.matches(".picking") && !isMarking(),
    dragging: (edges) => (outline = drawBox(edges, "drawn", outline)),
    box: (edges) => pick({ box: written(edges) }),
    point(x, y) {
      const holds = ([left, top, right, bottom]) => left - 0.01 <= x && x <= right + 0.01 && top - 0.005 <= y && y <= bottom + 0.005;
      const pair = pairs().find((each) => holds(boxOf(each)));
      if (pair) (outline = drawBox(boxOf(pair), "drawn", outline)), pick({ box: pair.dataset.box }, pair.value);
    },
    cell: (cell) => pick({ anchor: cell.dataset.at }, cell.textContent.slice(0, 60)),
  });
}
