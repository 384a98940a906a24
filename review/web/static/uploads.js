// The upload form: gathers files, shows the cases that they would make, and sends them.

import { all } from "./keys.js";
import { parsed, post, postForText, Refusal, tell } from "./requests.js";
import { follow } from "./upload_progress.js";

const [form, plan, picked, pickRow, naming] = ["upload", "plan", "picked", "pick", "naming"].map((id) => document.getElementById(id));
const [drop, bar, send] = [".drop", "progress", ".primary"].map((name) => form.querySelector(name));
const picks = new Map(); // the name of each chosen file or folder, to its files as [path, File]
const everyFile = () => [...picks.values()].flat();
const megabytes = (files) => files.reduce((sum, [, file]) => sum + file.size, 0) / 1e6;
const filled = (sentence, blanks) => sentence.replace(/[A-Z]{4,}/g, (blank) => blanks[blank]);
const showProgress = ({ loaded, total }) => (bar.value = loaded / total);
let isChosen = false; // whether the person has said "one" or "several", which ends the guessing
let isOpened = false; // whether the server has divided these very files
let latest; // the request for a plan whose answer is wanted
let timer;

/** Adds to what is there. Something else of the same name is numbered; the same thing again is not added. */
function gather(found) {
  const topOf = ([path]) => path.split("/")[0];
  const outline = (files) => files.map(([, file]) => [file.name, file.size, file.lastModified]).sort().join();
  for (const top of new Set(found.map(topOf))) {
    const files = found.filter((each) => topOf(each) === top);
    let name = top;
    for (let n = 2; picks.has(name) && outline(picks.get(name)) !== outline(files); n++) name = top.replace(/(\.\w+)?$/, ` (${n})$&`);
    picks.set(name, files.map(([path, file]) => [name + path.slice(top.length), file]));
  }
  showPicks();
}

function showPicks() {
  const rows = [...picks].map(([name, files]) => {
    const row = pickRow.content.firstElementChild.cloneNode(true);
    const [title, size, remove] = row.children;
    title.textContent = name;
    size.textContent = filled(picked.dataset.words, { COUNT: files.length, SIZE: Math.max(megabytes(files), 0.1).toFixed(1) });
    remove.onclick = () => (picks.delete(name), showPicks());
    return row;
  });
  picked.replaceChildren(...rows);
  picked.hidden = !rows.length;
  isOpened = false;
  if (!rows.length) isChosen = false;
  replan();
}

function pastLimit(files) {
  const { dataset } = form;
  if (megabytes(files) > dataset.megabytes || files.length > dataset.files) return dataset.tooLarge;
  const large = files.find((each) => megabytes([each]) > dataset.each);
  return large && filled(dataset.fileTooLarge, { NAME: large[0] });
}

/** Nothing can be sent until its plan is on show. */
function replan(delay = 0) {
  clearTimeout(timer);
  const [turn, message] = [(latest = {}), pastLimit(everyFile())];
  send.disabled = picks.size > 0;
  naming.hidden = form.elements.several.value === "true";
  plan.ariaBusy = "true";
  bar.hidden = true;
  if (picks.size && !message) return (timer = setTimeout(showPlan, delay, turn));
  plan.hidden = true;
  tell(form, message && new Refusal({ message }));
}

async function showPlan(turn) {
  const [files, body] = [everyFile(), new FormData(form)];
  const isOne = form.elements.several.value === "false";
  const guesses = !isOpened && !(isChosen && !isOne);
  if (guesses) body.set("several", "auto");
  // Names are enough, unless it is a single archive that has to be opened.
  const opens = files.length === 1 && /^[^/]+\.(zip|7z|rar)$/i.test(files[0][0]) && (guesses || !isOne);
  files.forEach(([path, file]) => body.append("files", opens ? file : new Blob(), path));
  bar.hidden = !opens;
  try {
    const shown = parsed(await postForText("/uploads/plan", body, showProgress)).body.firstElementChild;
    if (turn !== latest) return;
    isOpened = true;
    if (isChosen && shown.dataset.several !== form.elements.several.value) return replan();
    form.elements.several.value = shown.dataset.several;
    naming.hidden = shown.dataset.several === "true";
    plan.replaceChildren(shown);
    [plan.hidden, plan.ariaBusy, send.disabled] = [false, null, !("ready" in shown.dataset)];
    tell(form);
  } catch (refusal) {
    if (turn !== latest) return;
    plan.hidden = true;
    explain(refusal);
    if (["offline", "logged_out"].includes(refusal.key)) timer = setTimeout(showPlan, 2000, turn);
  }
  bar.hidden = true;
}

const explain = (refusal) => tell(form, refusal.key === "proxy_limit" ? { message: form.dataset.proxyLimit } : refusal);

async function* walk(entry) {
  if (entry.isFile) return yield [entry.fullPath.slice(1), await new Promise((...settle) => entry.file(...settle))];
  const reader = entry.createReader();
  for (let some; (some = await new Promise((...settle) => reader.readEntries(...settle))).length; ) {
    for (const each of some) yield* walk(each);
  }
}

all("[data-picks]").forEach((button) => (button.onclick = () => document.getElementById(button.dataset.picks).click()));
form.onchange = ({ target }) => {
  if (!target.files) return;
  gather([...target.files].map((file) => [file.webkitRelativePath || file.name, file]));
  target.value = "";
};
form.oninput = ({ target }) => {
  isChosen ||= target.name === "several";
  if (target.name) replan(target.name === "name" ? 250 : 0);
};
// Anywhere on the page: a file dropped beside the box would otherwise be opened in its place.
document.ondragover = (event) => (event.preventDefault(), drop.classList.add("over"));
document.ondragleave = () => drop.classList.remove("over");
document.ondrop = async (event) => {
  event.preventDefault();
  drop.classList.remove("over");
  if (form.inert) return;
  for (const entry of [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean)) {
    const found = [];
    for await (const file of walk(entry)) found.push(file);
    gather(found);
  }
};

form.onsubmit = async (event) => {
  event.preventDefault();
  if (!picks.size) return tell(form, new Refusal({ message: form.dataset.noFiles }));
  const body = new FormData(form);
  everyFile().forEach(([path, file]) => body.append("files", file, path));
  [form.inert, send.disabled, bar.hidden] = [true, true, false];
  window.onbeforeunload = (leaving) => leaving.preventDefault();
  try {
    await post("/uploads", body, showProgress);
    // The next applicant must inherit nothing: not the files, the name or the tick.
    form.reset();
    picks.clear();
    showPicks();
  } catch (refusal) {
    explain(refusal);
  }
  [form.inert, send.disabled, bar.hidden, window.onbeforeunload] = [false, false, true, null];
  form.querySelector(picks.size ? ".primary" : "[data-picks]").focus();
  follow(); // after a failure too: the upload may have arrived, and only the answer been lost
};
