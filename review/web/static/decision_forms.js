// The forms that decide something. A refusal leaves what was typed where it is.

import { all, isShown } from "./keys.js";
import { post, tell } from "./requests.js";

const { version, latest } = document.getElementById("actions").dataset;
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const typedIn = (form) => all("input:not([type]), textarea", form).filter((field) => field.value !== field.defaultValue);
// What a stale page could not send is carried over one reload, and no further.
let kept = JSON.parse(sessionStorage.kept ?? "null");
sessionStorage.removeItem("kept");
if (kept?.path !== location.pathname) kept = null;

function send(form, more = {}) {
  const fields = { ...Object.fromEntries(new FormData(form)), action: form.dataset.action, version, ...more };
  return post(form.getAttribute("action"), new URLSearchParams(fields));
}

function reload(form) {
  const typed = Object.fromEntries(typedIn(form).map((field) => [field.name, field.value]));
  sessionStorage.kept = JSON.stringify({ path: location.pathname, action: form.dataset.action, typed });
  leave();
}

function leave() {
  window.onbeforeunload = null;
  location.replace(location.pathname);
}

function restore(form) {
  if (kept?.action !== form.dataset.action) return;
  Object.entries(kept.typed).forEach(([name, value]) => (form.querySelector(`[name=${name}]`).value = value));
  kept = null;
}

/** What would come of it, before it is done. */
async function preview(form) {
  const output = form.querySelector(".preview");
  const turn = (output.turn = Symbol());
  if (all("[required]:not([name=reason])", form).some((field) => !field.validity.valid)) return output.replaceChildren();
  const shown = await send(form, { preview: true }).then(
    ({ outcome, title, changes }) => [
      `${output.dataset.words} `,
      element("span", { className: `badge ${outcome}`, textContent: title }),
      ...changes.slice(0, 4).map(([what, before, after]) => element("small", { textContent: `${what}  ${before} → ${after}` })),
    ],
    (refusal) => [element("small", { textContent: refusal.message })],
  );
  if (output.turn === turn) output.replaceChildren(...shown);
}

/** Opens an action's dialog. Opened again on the same thing, it still holds what was typed. */
export function ask(action, about, hidden = {}, field = "") {
  const dialog = document.getElementById(action);
  const form = dialog.querySelector("form");
  const subject = JSON.stringify([about, hidden]);
  if (form.subject !== subject && action !== "mark") form.reset();
  form.subject = subject;
  form.querySelector(".about").textContent = about;
  all("[type=hidden]", form).forEach((input) => (input.value = hidden[input.name] ?? ""));
  const ways = all("[data-for-field]", form);
  const way = ways.find((each) => each.dataset.forField === field) ?? ways[0];
  for (const each of ways) {
    each.hidden = each !== way;
    [each, ...all("input", each)].forEach((part) => (part.disabled = each.hidden));
  }
  restore(form);
  tell(form);
  dialog.showModal();
  all("[required], [name=reason]", form).find(isShown).focus();
  if (form.querySelector(".preview")) form.querySelector(".preview").replaceChildren(), preview(form);
}

for (const form of all("form[data-action]")) {
  const button = form.querySelector(".primary");
  let timer;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (button.disabled) return;
    button.disabled = true;
    clearTimeout(timer);
    try {
      await send(form);
      sessionStorage.done = form.dataset.action;
      leave();
    } catch (refusal) {
      const alert = tell(form, refusal);
      if (refusal.key === "stale") alert.append(" ", element("button", { type: "button", className: "small", textContent: latest, onclick: () => reload(form) }));
      button.disabled = false;
    }
  };
  form.oninput = ({ target }) => {
    if (target.name === "reason" || !form.querySelector(".preview")) return;
    clearTimeout(timer);
    timer = setTimeout(preview, target.type === "radio" ? 0 : 350, form);
  };
  form.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && button) form.requestSubmit();
  };
}

document.addEventListener("click", (event) => {
  const opener = event.target.closest("[data-opens]");
  if (!opener || !document.querySelector(`#${opener.dataset.opens} [data-action]`)) return;
  event.stopPropagation();
  if (unsaved()) return document.getElementById("tab-notice").click(), tell(notice, { message: notice.dataset.unsaved });
  const given = Object.entries(opener.dataset).filter(([name]) => name.startsWith("set"));
  const hidden = Object.fromEntries(given.map(([name, value]) => [name.slice(3).toLowerCase(), value]));
  ask(opener.dataset.opens, opener.dataset.about ?? "", hidden, opener.dataset.field);
});

// An edited notice is saved before it is signed off, downloaded or left.
const notice = document.querySelector("form.notice");
const unsaved = () => notice && typedIn(notice).length > 0;
window.onbeforeunload = (event) => void (unsaved() && event.preventDefault());
notice?.querySelector("a").addEventListener("click", (event) => {
  if (unsaved()) event.preventDefault(), tell(notice, { message: notice.dataset.unsaved });
});

if (kept && Object.keys(kept.typed).length) {
  const banner = document.getElementById("kept");
  banner.querySelector("q").textContent = Object.values(kept.typed).join(" · ");
  banner.hidden = false;
}
if (notice?.querySelector(".primary")) restore(notice);
