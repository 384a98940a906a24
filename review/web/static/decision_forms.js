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
  const fields = new FormData(form);
  Object.entries({ action: form.dataset.action, version, ...more }).forEach(([name, value]) => fields.set(name, value));
  return post(form.getAttribute("action"), form.querySelector("[type=file]") ? fields : new URLSearchParams(fields));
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

export function restore(form) {
  if (kept?.action !== form.dataset.action) return;
  Object.entries(kept.typed).forEach(([name, value]) => ((form.elements[name] ?? {}).value = value));
  kept = null;
}

/** What would come of it, before it is done. */
async function preview(form) {
  const output = form.querySelector(".preview");
  const turn = (output.turn = Symbol());
  const deciding = all("[required]:enabled:not([name=reason], [name=to_applicant])", form);
  if (deciding.some((field) => !field.validity.valid)) return output.replaceChildren();
  const shown = await send(form, { preview: true }).then(
    ({ outcome, title, changes, warnings }) => [
      `${output.dataset.words} `,
      element("span", { className: `badge ${outcome}`, textContent: title }),
      ...warnings.map((text) => element("b", { textContent: text })),
      ...changes.slice(0, 4).map(([what, before, after]) => element("small", { textContent: `${what}  ${before} → ${after}` })),
    ],
    (refusal) => (refusal.key === "nothing_given" ? [] : [element("small", { textContent: refusal.message })]),
  );
  if (output.turn === turn) output.replaceChildren(...shown);
}

/** A part of a form that only some results need, such as what to tell the applicant. */
function showParts(form) {
  for (const part of all("[data-for-results]", form)) {
    part.hidden = part.disabled = !part.dataset.forResults.split(" ").includes(form.elements.result.value);
  }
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
  showParts(form);
  tell(form);
  dialog.showModal();
  all("[required], [name=reason]", form).find(isShown).focus();
  if (form.querySelector(".preview")) form.querySelector(".preview").replaceChildren(), preview(form);
}

export function enable(form) {
  let timer;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    const { name, value } = event.submitter ?? {};
    const sent = send(form, name ? { [name]: value } : {});
    const setBusy = (busy) => ((form.ariaBusy = busy || null), all("button:not([type])", form).forEach((button) => (button.disabled = busy)));
    setBusy(true);
    clearTimeout(timer);
    try {
      await sent;
      Object.assign(sessionStorage, { done: form.dataset.action, doneOn: form.elements.leaf?.value ?? "" });
      leave();
    } catch (refusal) {
      const alert = tell(form, refusal);
      if (refusal.key === "stale") alert.append(" ", element("button", { type: "button", className: "small", textContent: latest, onclick: () => reload(form) }));
      setBusy(false);
    }
  };
  form.oninput = ({ target }) => {
    showParts(form);
    if (["reason", "to_applicant"].includes(target.name) || !form.querySelector(".preview")) return;
    clearTimeout(timer);
    timer = setTimeout(preview, target.type === "radio" ? 0 : 350, form);
  };
  form.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && form.querySelector(".primary")) form.requestSubmit();
  };
}
all("form[data-action]").forEach(enable);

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
const keyedIn = () => all("form.key-in").some((form) => typedIn(form).length > 0);
window.onbeforeunload = (event) => void ((unsaved() || keyedIn()) && event.preventDefault());
notice?.addEventListener("click", (event) => {
  if (event.target.closest("a") && unsaved()) event.preventDefault(), tell(notice, { message: notice.dataset.unsaved });
});

if (kept && Object.keys(kept.typed).length) {
  const banner = document.getElementById("kept");
  banner.querySelector("q").textContent = Object.values(kept.typed).join(" · ");
  banner.hidden = false;
}
if (notice?.querySelector(".primary")) restore(notice);
