// The list of uploads: follows their progress through any loss of the connection, and withdraws a mistaken case.

import { get, post, tell } from "./requests.js";

const [connection, dialog] = ["connection", "withdraw"].map((id) => document.getElementById(id));
const form = dialog.querySelector("form");
let timer;
let latest;

export async function follow() {
  clearTimeout(timer);
  const turn = (latest = {});
  try {
    const recent = (await get("/uploads")).getElementById("recent");
    if (turn !== latest) return;
    const shown = document.getElementById("recent");
    if (!shown.isEqualNode(recent)) shown.replaceWith(recent);
    connection.hidden = true;
    if ("busy" in recent.dataset) timer = setTimeout(follow, 800);
  } catch (refusal) {
    if (turn !== latest) return;
    tell(connection, refusal.key === "offline" ? { message: connection.dataset.reconnecting } : refusal);
    connection.hidden = false;
    timer = setTimeout(follow, 2000);
  }
}

addEventListener("click", ({ target }) => {
  const { withdraws, version, name } = target.dataset;
  if (!withdraws) return;
  form.reset();
  tell(form);
  form.querySelector("h2 span").textContent = name;
  form.onsubmit = async (event) => {
    event.preventDefault();
    const send = form.querySelector(".primary");
    const fields = { action: "withdraw", version, reason: form.elements.reason.value };
    send.disabled = true;
    try {
      await post(`/submissions/${withdraws}/actions`, new URLSearchParams(fields));
      dialog.close();
    } catch (refusal) {
      tell(form, refusal);
    }
    send.disabled = false;
    follow();
  };
  dialog.showModal();
});
addEventListener("online", follow);
// Coming back from a case, which may have changed.
document.addEventListener("visibilitychange", () => document.hidden || follow());
if (document.querySelector("[data-busy]")) follow();
