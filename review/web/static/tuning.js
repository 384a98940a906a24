// Keeps each slider and its number in step, the list of flips in step with both, and the draft until it is proposed.

import { parsed, post, Refusal, tell } from "./requests.js";

const ids = ["draft", "load", "effect", "results", "sending", "restored"];
const [draft, load, effect, results, sending, restored] = ids.map((id) => document.getElementById(id));
const knobs = draft.querySelector(".knobs");
const original = [...knobs.childNodes];
const account = document.querySelector("meta[name=csrf]").dataset.of;
const key = JSON.stringify(["draft", account, new URLSearchParams(location.search).get("start")]);
const sent = () => new URLSearchParams(new FormData(draft));
const nodes = ({ html }) => parsed(html).body.childNodes;
let loaded = null; // the text of the analyst's own file
let asking = false;
let wanted = false;
let failedLoad = false;

/** A refusal stands in place of the flips, which would be those of other numbers. */
function refuse(refusal) {
  effect.replaceChildren();
  tell(results, refusal).scrollIntoView({ block: "nearest" });
}

/** One request at a time, and the last one is for where the sliders came to rest. */
async function refresh() {
  wanted = true;
  failedLoad = false;
  if (asking) return;
  asking = true;
  effect.ariaBusy = "true";
  while (wanted) {
    wanted = false;
    const answer = await post("/tuning/preview", sent()).catch((refusal) => refusal);
    if (failedLoad) break;
    if (answer instanceof Error) {
      refuse(answer);
    } else {
      effect.replaceChildren(...nodes(answer));
      tell(results);
    }
  }
  asking = false;
  effect.ariaBusy = "false";
}

function follow(input) {
  const knob = input.closest("label");
  const [slider, number] = knob.querySelectorAll("input");
  (input === slider ? number : slider).value = input.value;
  knob.classList.toggle("moved", number.value === "" || Number(number.value) !== Number(number.defaultValue));
}

/** Only what was moved is kept, so a draft that outlives the live matrix does not undo the newer one. */
function keep() {
  const moved = [...knobs.querySelectorAll(".moved [name]")].map(({ name, value }) => [name, value]);
  const [reason, pasted] = [draft.elements.reason?.value, load.elements.file.value];
  if (loaded || moved.length || reason || pasted) sessionStorage.setItem(key, JSON.stringify({ loaded, moved, reason, pasted }));
  else sessionStorage.removeItem(key);
}

async function restore(kept) {
  load.elements.file.value ||= kept.pasted;
  if (draft.elements.reason) draft.elements.reason.value = kept.reason ?? "";
  if (kept.loaded) await startFrom(kept.loaded);
  for (const [name, value] of kept.moved) {
    if (draft.elements[name]) follow(Object.assign(draft.elements[name], { value }));
  }
  restored.hidden = false;
}

async function startFrom(file) {
  knobs.replaceChildren(...nodes(await post("/tuning/sliders", new URLSearchParams({ file }))));
  loaded = file;
}

function refuseFile(refusal) {
  failedLoad = true;
  refuse(new Refusal({ error: refusal.key, message: `${load.dataset.refused}\n${refusal.message}` }));
}

/** Editors on Chinese Windows save as GBK, or as UTF-16 with a mark. */
function decoded(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  for (const encoding of marked ? [marked] : ["utf-8", "gb18030"]) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      continue;
    }
  }
  return null;
}

knobs.addEventListener("input", ({ target }) => {
  follow(target);
  refresh();
});

addEventListener("input", keep);

// Enter in a field would propose a half-made draft.
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.form === draft && event.target.matches("input")) event.preventDefault();
});

draft.addEventListener("reset", () => {
  knobs.replaceChildren(...original);
  knobs.querySelectorAll(".moved").forEach((knob) => knob.classList.remove("moved"));
  loaded = null;
  load.reset();
  restored.hidden = true;
  tell(sending);
  sessionStorage.removeItem(key);
  setTimeout(refresh);
});

draft.addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    const { next } = await post("/tuning/proposals", sent());
    sessionStorage.removeItem(key);
    location.href = next;
  } catch (refusal) {
    tell(sending, refusal);
  }
});

load.addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    await startFrom(load.elements.file.value);
    load.closest("details").open = false;
    refresh();
  } catch (refusal) {
    refuseFile(refusal);
  }
  keep();
});

load.querySelector("[type=file]").addEventListener("change", async ({ target }) => {
  if (!target.files.length) return;
  const text = decoded(new Uint8Array(await target.files[0].arrayBuffer()));
  target.value = ""; // so that the same file can be chosen again once it is mended
  if (text === null) return refuseFile(new Refusal({ error: "no_text", message: load.dataset.noText }));
  load.elements.file.value = text;
  load.requestSubmit();
});

try {
  const kept = JSON.parse(sessionStorage.getItem(key));
  if (kept) await restore(kept);
  if (results.querySelector("[role=alert]").hidden) refresh();
} catch (refusal) {
  refuseFile(refusal);
}
