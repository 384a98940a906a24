// Talks to the server without leaving the page, so that a refusal costs nothing that was typed.

const token = document.querySelector("meta[name=csrf]");
const words = document.body.dataset;
const GET_MILLISECONDS = 60_000; // a connection that was cut may never say so
export const parsed = (html) => new DOMParser().parseFromString(html, "text/html");

export class Refusal extends Error {
  constructor({ error = "offline", message = words.offline } = {}) {
    super(message);
    this.key = error;
  }
}

function exchange(method, url, body, onProgress) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest(); // fetch cannot tell how far an upload has come
    request.open(method, url);
    request.setRequestHeader("Accept", "application/json, text/html");
    request.setRequestHeader("X-CSRF-Token", token.content);
    request.upload.onprogress = onProgress;
    request.timeout = method === "GET" ? GET_MILLISECONDS : 0;
    request.onerror = request.ontimeout = () => reject(new Refusal());
    request.onload = () => {
      if (request.status < 300) return resolve(request.response);
      const explained = request.getResponseHeader("Content-Type") === "application/json";
      reject(new Refusal(explained ? JSON.parse(request.response) : request.status === 413 ? { error: "proxy_limit" } : {}));
    };
    request.send(body);
  });
}

export const get = async (url) => parsed(await exchange("GET", url));

export const post = async (...request) => JSON.parse(await postForText(...request));

export async function postForText(url, body, onProgress) {
  try {
    return await exchange("POST", url, body, onProgress);
  } catch (refusal) {
    if (refusal.key !== "forged") throw refusal;
    // They have logged in again in another tab. The page is taken up only by the person who opened it.
    const renewed = (await get("/password")).querySelector("meta[name=csrf]");
    if (renewed.dataset.of !== token.dataset.of) throw refusal;
    token.content = renewed.content;
    return exchange("POST", url, body, onProgress);
  }
}

/** Says why in the form's own alert. With no refusal, clears it. */
export function tell(form, refusal) {
  const alert = form.querySelector("[role=alert]");
  alert.hidden = !refusal;
  alert.textContent = refusal?.message ?? "";
  if (refusal?.key === "logged_out") {
    alert.append(" ", Object.assign(document.createElement("a"), { href: "/login", target: "_blank", text: words.logIn }));
  }
  return alert;
}
