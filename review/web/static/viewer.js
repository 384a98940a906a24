// The document beside the findings: one page ("leaf") at a time, with the chosen spot boxed.

import { all, bind, step } from "./keys.js";
import { get } from "./requests.js";

export const viewer = document.getElementById("viewer");
export const stage = document.getElementById("stage");
const tabs = all("[data-shows]", viewer);
const turning = document.getElementById("turn");
const loaded = new Map(); // by number: the browser may cache nothing, so the page keeps what it has been sent
let zoom = 1;
let asked = 0;

export const currentTab = () => tabs.find((tab) => tab.getAttribute("aria-current"));
export const boxOf = (spot) => (spot.dataset.box ? spot.dataset.box.split(" ").map(Number) : null);

async function fetched(number, query = {}) {
  const url = new URL(viewer.dataset.source.replace("/leaves/0", `/leaves/${number}`), location);
  Object.entries(query).forEach(([name, value]) => url.searchParams.set(name, value));
  const leaf = document.adoptNode((await get(url)).querySelector(".leaf"));
  const picture = leaf.querySelector("img");
  await picture?.decode().catch(() => picture.parentNode.replaceWith(note(viewer.dataset.noPicture)));
  return leaf;
}

function pageOf(number) {
  if (!loaded.has(number)) {
    loaded.set(number, fetched(number));
    loaded.get(number).catch(() => loaded.delete(number));
  }
  return loaded.get(number);
}

const note = (text) => Object.assign(document.createElement("p"), { className: "nothing", textContent: text });

/** Whether it is on the stage: a later choice may have overtaken it. */
async function put(number, coming) {
  const turn = ++asked;
  tabs.forEach((tab) => (tab.ariaCurrent = tab.dataset.shows === number ? "true" : null));
  currentTab().scrollIntoView({ block: "nearest", inline: "nearest" });
  stage.ariaBusy = "true";
  const leaf = await coming.catch((refusal) => note(refusal.message));
  if (turn !== asked) return false;
  stage.ariaBusy = null;
  if (leaf.parentNode !== stage) stage.replaceChildren(leaf);
  all(".box", stage).forEach((box) => box.remove());
  all(".hit", stage).forEach((cell) => cell.classList.remove("hit"));
  all(".mark", stage).forEach((mark) => place(mark, boxOf(mark)));
  if (turning) (turning.hidden = !stage.querySelector("figure")), (turning.elements.leaf.value = number);
  viewer.dispatchEvent(new Event("shown"));
  return true;
}

export async function showPage(number) {
  return tabs.length > 0 && put(number, pageOf(number));
}

function place(element, [left, top, right, bottom]) {
  element.style.inset = [top, 1 - right, 1 - bottom, left].map((edge) => `${100 * edge}%`).join(" ");
}

export function drawBox(edges, kind, box = document.createElement("div")) {
  box.className = `box ${kind}`;
  place(box, edges);
  if (!box.isConnected) stage.querySelector("figure")?.append(box);
  return box;
}

function cellsAt(anchor) {
  const parts = (name) => name.match(/^(\d+!)?([A-Z]+)(\d+)(?::([A-Z]+)(\d+))?$/);
  const [, table, left, top, right, bottom] = parts(anchor) ?? [];
  if (!right) return all(`[data-at="${CSS.escape(anchor)}"]`, stage);
  const column = (letters) => letters.padStart(3);
  return all("td[data-at]", stage).filter((cell) => {
    const [, own, letters, row] = parts(cell.dataset.at);
    return own === table && column(left) <= column(letters) && column(letters) <= column(right) && +top <= row && row <= +bottom;
  });
}

function light(anchor) {
  const cells = cellsAt(anchor);
  cells.forEach((cell) => cell.classList.add("hit"));
  cells[0]?.scrollIntoView({ block: "center", inline: "nearest" });
}

/** The spot, and more faintly the related spots on the same page. */
export async function showSpot(spot, related) {
  const { leaf, anchor } = spot.dataset;
  if (!(await showPage(leaf))) return;
  related.filter((other) => other !== spot && other.dataset.leaf === leaf && boxOf(other)).forEach((other) => drawBox(boxOf(other), "faint"));
  if (boxOf(spot)) drawBox(boxOf(spot), "chosen").scrollIntoView({ block: "center", inline: "center" });
  if (!anchor) return;
  const first = anchor.split(":")[0];
  if (cellsAt(first).length || (await put(leaf, fetched(leaf, { at: first })))) light(anchor);
}

/** A strip of the page around the spot, so that rival readings can be compared at a glance. */
export async function crop(canvas) {
  const spot = canvas.closest(".spot");
  const picture = (await pageOf(spot.dataset.leaf).catch(() => null))?.querySelector("img");
  if (!picture || !boxOf(spot)) return canvas.remove();
  const [left, top, right, bottom] = boxOf(spot).map((edge, n) => edge * (n % 2 ? picture.naturalHeight : picture.naturalWidth));
  const across = Math.max(0.5 * Math.min(picture.naturalWidth, picture.naturalHeight), 1.1 * (right - left));
  const scale = canvas.width / across;
  canvas.height = Math.min(400, Math.max(88, 1.15 * (bottom - top) * scale + 24));
  const x = Math.max(0, Math.min(picture.naturalWidth - across, left - 0.62 * (across - right + left)));
  const y = (top + bottom - canvas.height / scale) / 2;
  const pen = canvas.getContext("2d");
  pen.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0);
  Object.assign(pen, { strokeStyle: "#1f5bc4", lineWidth: 3 / scale });
  pen.strokeRect(left - 4 / scale, top - 4 / scale, right - left + 8 / scale, bottom - top + 8 / scale);
}

function setZoom(to) {
  zoom = Math.max(0.4, Math.min(4, to));
  stage.style.setProperty("--zoom", zoom);
  stage.querySelector(".chosen, .hit")?.scrollIntoView({ block: "center", inline: "center" });
}

viewer.addEventListener("click", ({ target }) => {
  const { shows, zooms, start } = target.closest("button")?.dataset ?? {};
  if (shows) showPage(shows);
  if (zooms) setZoom(zoom * zooms);
  if (start) put(currentTab().dataset.shows, fetched(currentTab().dataset.shows, { start }));
});

stage.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [number, find] = [currentTab().dataset.shows, event.target.elements.find.value];
  try {
    const leaf = await fetched(number, { find, after: stage.firstChild.dataset.line ?? -1 });
    if (!(await put(number, Promise.resolve(leaf)))) return;
    light(leaf.dataset.found ?? "");
    Object.assign(leaf.querySelector("[name=find]"), { value: find }).focus();
  } catch (refusal) {
    event.target.querySelector("[role=alert]").textContent = refusal.message;
  }
});

const turnTo = (by) => step(tabs, currentTab(), by)?.click();
export function focusPane() {
  Object.assign(stage.querySelector(".pane") ?? stage, { tabIndex: 0 }).focus({ preventScroll: true });
}
bind({ "[": () => turnTo(-1), "]": () => turnTo(1), "+": () => setZoom(zoom * 1.25), 0: () => setZoom(1), g: focusPane });
