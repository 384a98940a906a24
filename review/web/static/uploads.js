import { all } from "./keys.js";
import { get, post, Refusal, tell } from "./requests.js";

const form = document.getElementById("upload");
const [drop, bar, picked, send] = [".drop", "progress", "#picked", ".primary"].map((name) => form.querySelector(name));
const isLitter = (step) => /^(\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$)/i.test(step);
let files = []; // each as [path, File]

function pick(chosen) {
  files = chosen;
  const paths = files.map(([path]) => path.split("/")).filter((steps) => !steps.some(isLitter));
  const tops = [...new Set(paths.map(([top]) => top))];
  const within = tops.length === 1 && paths[0].length > 1 ? paths.map((steps) => steps.slice(1)) : paths;
  // Mostly subfolders and zips: an inbox, and not one person's papers.
  const held = new Set(within.filter((steps) => steps.length > 1 || /\.(zip|7z|rar)$/i.test(steps[0])).map(([top]) => top));
  const loose = new Set(within.map(([top]) => top)).size - held.size;
  if (paths.length > 1) form.elements.several.value = String(held.size > 1 && held.size > loose);
  const megabytes = files.reduce((sum, [, file]) => sum + file.size, 0) / 1e6;
  const said = { NAMES: tops.slice(0, 3).join(", ") + (tops.length > 3 ? " …" : ""), COUNT: paths.length, SIZE: megabytes.toFixed(1) };
  picked.textContent = picked.dataset.words.replace(/[A-Z]{4,}/g, (blank) => said[blank]);
  send.disabled = megabytes > form.dataset.megabytes || files.length > form.dataset.files;
  tell(form, send.disabled && new Refusal({ message: form.dataset.tooLarge }));
  showNaming();
}

const showNaming = () => (document.getElementById("naming").hidden = form.elements.several.value === "true");

async function* walk(entry) {
  if (entry.isFile) return yield [entry.fullPath.slice(1), await new Promise((...settle) => entry.file(...settle))];
  const reader = entry.createReader();
  for (let some; (some = await new Promise((...settle) => reader.readEntries(...settle))).length; ) {
    for (const each of some) yield* walk(each);
  }
}

let timer;
async function follow() {
  clearTimeout(timer);
  const shown = document.getElementById("recent");
  try {
    const recent = (await get("/uploads")).getElementById("recent");
    if (!shown.isEqualNode(recent)) shown.replaceWith(recent);
    if ("busy" in recent.dataset) timer = setTimeout(follow, 800);
  } catch (refusal) {
    tell(form, refusal);
  }
}

all("[data-picks]").forEach((button) => (button.onclick = () => document.getElementById(button.dataset.picks).click()));
form.onchange = ({ target }) => {
  if (target.files?.length) pick([...target.files].map((file) => [file.webkitRelativePath || file.name, file]));
  if (target.files) target.value = "";
  showNaming();
};
// Anywhere on the page: a file dropped beside the box would otherwise be opened in its place.
document.ondragover = (event) => (event.preventDefault(), drop.classList.add("over"));
document.ondragleave = () => drop.classList.remove("over");
document.ondrop = async (event) => {
  event.preventDefault();
  drop.classList.remove("over");
  const found = [];
  for (const entry of [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean)) {
    for await (const file of walk(entry)) found.push(file);
  }
  if (found.length) pick(found);
};

form.onsubmit = async (event) => {
  event.preventDefault();
  if (!files.length) return tell(form, new Refusal({ message: form.dataset.noFiles }));
  const body = new FormData(form);
  files.forEach(([path, file]) => body.append("files", file, path));
  [send.disabled, bar.hidden] = [true, false];
  window.onbeforeunload = (leaving) => leaving.preventDefault();
  try {
    await post("/uploads", body, ({ loaded, total }) => (bar.value = loaded / total));
    tell(form);
    await follow();
  } catch (refusal) {
    tell(form, refusal);
  }
  [send.disabled, bar.hidden, window.onbeforeunload] = [false, true, null];
};
if (document.querySelector("[data-busy]")) follow();
