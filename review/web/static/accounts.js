// A new token is the answer to a form. This makes a reload ask for the page, and not send the form again.
history.replaceState(null, "", "/accounts");

// A second click would throw away the answer to the first, and the token with it.
let sent = false;
addEventListener("submit", (event) => (sent ? event.preventDefault() : (sent = event.submitter?.value === "token")));
addEventListener("pageshow", () => (sent = false));
