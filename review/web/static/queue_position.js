// A round through the queue: its filters, and the submissions already opened. It lives in this tab, and names nobody.

const LONGEST = 400;

export function startRound(search) {
  const round = new URLSearchParams(search);
  if (round.has("q")) ["q", "stage"].forEach((name) => round.delete(name));
  sessionStorage.round = round;
}

/** The address of the submission to take after this one. */
export function after(id) {
  const round = new URLSearchParams(sessionStorage.round ?? "");
  const opened = [...new Set([...round.getAll("skip"), id])].slice(-LONGEST);
  round.delete("skip");
  opened.forEach((each) => round.append("skip", each));
  sessionStorage.round = round;
  return `/next?${round}`;
}
