// The review page: tabs, the open finding, and the spot that the viewer shows.

import { openKeyIn } from "./key_in.js";
import { all, bind, isShown, step } from "./keys.js";
import { after } from "./queue_position.js";
import { crop, showPage, showSpot } from "./viewer.js";

const { id, version } = document.getElementById("main").dataset;
const tabs = all("[role=tab]");
const panel = () => document.querySelector("[role=tabpanel]:not([hidden])");
const opened = () => panel().querySelector(".finding[open]");
const spots = () => (opened() ? all(".spot[data-leaf]", opened()) : []);
const chosen = () => opened()?.querySelector(".spot[aria-current]");
// So that a reveal or a change of language comes back to the same place.
const remember = () => (sessionStorage.place = JSON.stringify({ version, panel: panel().id, card: opened()?.id }));

function showTab(chosenTab) {
  for (const tab of tabs) {
    tab.ariaSelected = String(tab === chosenTab);
    document.getElementById(tab.getAttribute("aria-controls")).hidden = tab !== chosenTab;
  }
  remember();
}

function choose(spot) {
  if (!spot) return;
  spots().forEach((each) => (each.ariaCurrent = each === spot ? "true" : null));
  showSpot(spot, spots().slice(0, 12));
}

function open(card, scroll = true) {
  if (!card) return;
  all(".finding", panel()).forEach((each) => (each.open = each === card));
  card.querySelector("summary").focus({ preventScroll: true });
  if (scroll) card.scrollIntoView({ block: card.offsetHeight > panel().clientHeight ? "start" : "nearest" });
  choose(spots()[0]);
  all("canvas", card).forEach(crop);
  remember();
}

tabs.forEach((tab) => (tab.onclick = () => (showTab(tab), tab.id === "tab-key_in" && openKeyIn())));
document.querySelector(".side").addEventListener("click", (event) => {
  const card = event.target.closest("summary")?.parentNode;
  if (card && !card.open) event.preventDefault(), open(card);
  const { tab, goesTo } = event.target.closest("button")?.dataset ?? {};
  if (tab) document.getElementById(`tab-${tab}`).click();
  if (goesTo) showPage(goesTo);
  const evidenceItem = event.target.closest(".evidence-item");
  choose(evidenceItem?.querySelector(".spot[data-leaf]"));
});

const move = (by) => open(step(all(".finding", panel()), opened() ?? document.activeElement.closest(".finding"), by));
bind({
  j: () => move(1),
  k: () => move(-1),
  e({ shiftKey }) {
    const each = spots();
    const spot = each.at((each.indexOf(chosen()) + (shiftKey ? -1 : 1)) % each.length);
    spot?.focus();
    choose(spot);
  },
  c: () => all("[data-set-fact][data-opens=correct]", panel()).find(isShown)?.click(),
  w: () => document.getElementById("add")?.click(),
  x: () => chosen()?.parentNode.querySelector(".reread")?.click(),
});

document.getElementById("next").href = after(id);

const place = JSON.parse(sessionStorage.place ?? "{}");
const [back, done, doneOn] = [place.version === version, sessionStorage.done, sessionStorage.doneOn];
["done", "doneOn"].forEach((key) => sessionStorage.removeItem(key));
// After an action, the tab that shows what came of it.
const RESULTS = { edit_notice: "notice", add_papers: "papers", withdraw_paper: "papers", split_paper: "key_in", join_paper: "key_in", turn_page: place.panel };
showTab(document.getElementById(`tab-${back ? place.panel : RESULTS[done]}`) ?? tabs[0]);
if (panel().id === "key_in") openKeyIn(doneOn || undefined);
else if (done === "turn_page") showPage(doneOn);
else {
  open((back && document.getElementById(place.card)) || panel().querySelector(".finding"), back);
  if (!chosen()) showPage("1");
}
if (["sign_off", "approve", "send_back", "withdraw"].includes(done)) document.getElementById("next").focus();
