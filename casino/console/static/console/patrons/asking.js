// What the picker asks of the server. An error's message is fit to show.

export const addresses = document.getElementById("picker").dataset;

const WAIT_MS = 10_000;
const OFFLINE = "There is no connection.";
const TROUBLE = {
  401: "You are signed out. Sign in again.",
  403: "This page is from before the last sign-in. Reload it.",
  409: "This patron was merged into another. Look them up again.",
};

// The answer's JSON, or `{html}` where it is a form to show.
export async function ask(address, entries, headers = {}) {
  const token = document.querySelector("[name=csrfmiddlewaretoken]").value;
  let answer, text;
  try {
    answer = await fetch(address, {
      method: entries ? "POST" : "GET",
      body: entries && new URLSearchParams(entries),
      // As for htmx, a sign-out is then a 401, and leaves no message for the next page.
      headers: { "X-CSRFToken": token, "HX-Request": "true", ...headers },
      signal: AbortSignal.timeout(WAIT_MS),
    });
    text = await answer.text();
  } catch {
    throw new Error(OFFLINE);
  }
  if (!answer.ok && answer.status !== 422) throw new Error(TROUBLE[answer.status] ?? "Pitbook did not answer.");
  return answer.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : { html: text };
}

// A look-up is no sign of a person: a table's page makes them by itself.
export const matchesOf = (typed) => ask(addresses.matches, { typed }, { "X-Poll": "1" });

export const cardOf = async ({ card, give_card }) => card || (await ask(give_card, {})).card;
