// Keeps each slider and its number in step, and the list of flips in step with both.

import { parsed, post, tell } from "./requests.js";

const [draft, load, effect] = ["draft", "load", "effect"].map((id) => document.getElementById(id));
const sent = () => new URLSearchParams(new FormData(draft));
let asking = false;
let wanted = false;

/** One request at a time, and the last one is for where the sliders came to rest. */
async function refresh() {
  wanted = true;
  if (asking) return;
  asking = true;
  effect.ariaBusy = "true";
  while (wanted) {
    wanted = false;
    try {
      effect.replaceChildren(...parsed((await post("/tuning/preview", sent())).html).body.childNodes);
      tell(draft);
    } catch (refusal) {
      effect.replaceChildren(); // it would be the effect of other numbers
      tell(draft, refusal);
    }
  }
  asking = false;
  effect.ariaBusy = "false";
}

draft.addEventListener("input", ({ target }) => {
  const knob = target.closest(".knobs label");
  if (!knob) return;
  const [slider, number] = knob.querySelectorAll("input");
  (target === slider ? number : slider).value = target.value;
  knob.classList.toggle("moved", Number(number.value) !== Number(number.defaultValue));
  refresh();
});

draft.addEventListener("reset", () => {
  draft.querySelectorAll(".moved").forEach((knob) => knob.classList.remove("moved"));
  setTimeout(refresh);
});

draft.addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    location.href = (await post("/tuning/proposals", sent())).next;
  } catch (refusal) {
    tell(draft, refusal);
  }
});

load.querySelector("[type=file]").addEventListener("change", async ({ target }) => {
  if (!target.files.length) return;
  load.elements.file.value = await target.files[0].text();
  load.requestSubmit();
});

refresh();
