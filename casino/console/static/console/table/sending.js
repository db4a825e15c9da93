// Sends the entries one at a time, each until the server answers, and follows the table in between.

import { draw, drawTable } from "./drawing.js";
import { putQuestion } from "./following.js";
import { drafts, entries, find, giveBack, live, page, remark } from "./page.js";
import { answered } from "./reading.js";

const POLL_MS = 1000;
const RETRY_MS = 700;
const TIMEOUT_MS = 8000;
// A fault of the server's own would otherwise block the table for good.
const MOST_FAILURES = 10;

const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

let sending = false;
let answers = 0;
let failures = 0;

// Gives null unless Pitbook itself answered: a proxy's or a Wi-Fi portal's page is no answer.
async function ask(address, options) {
  const headers = { "HX-Request": "true", "Pitbook-Pad": find("#pad").dataset.part, ...options.headers };
  let answer = null;
  try {
    const response = await fetch(address, { ...options, headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const text = await response.text();
    const { status } = response;
    const [record, refusal] = ["Pitbook-Record", "Pitbook-Refusal"].map((name) => response.headers.get(name));
    if (record || refusal) answer = { status, text, record: Number(record), refusal };
    else if (status === 401 || (status === 403 && performance.now() > TIMEOUT_MS)) signInAgain();
    else if ([400, 403, 404, 413, 500].includes(status)) failures += 1;
  } catch {
    // No connection: the caller tries again.
  }
  if (answer) failures = 0;
  document.getElementById("offline").hidden = answer !== null;
  return answer;
}

// The sign-in has ended or changed. The entries stay, for whoever comes next.
function signInAgain() {
  page.leaving = true;
  location.reload();
}

async function refresh() {
  const before = answers;
  const answer = await ask(`${live.dataset.now}?seen=${page.table.seen}&by=${live.dataset.by}`, { headers: { "X-Poll": "1" } });
  // An answer that an entry has overtaken would show the past.
  if (answer?.status === 200 && answers === before) drawTable(answer.text);
}

// Enter twice at settlement must not open a round, so such a Deal waits for its first card.
function nextToSend() {
  const [first, second] = entries.all();
  if (!first || first.problem) return null;
  // A tab that has not seen the last answer cannot tell whether a second Enter would deal.
  if (!first.sent && first.again && first.byEnter && page.table.seen < first.after) return null;
  if (first.sent || !(first.waits || (first.again && first.byEnter && page.table.enter === "deal"))) return first;
  entries.change(first, { waits: true, pad: "play" });
  if (!wasNotMeant(first, second)) return page.table.waiting || (second && !second.problem) ? first : null;
  entries.remove(first);
  giveBack(first);
  return nextToSend();
}

// What came after a waiting Deal was no play: other bets, another visit to the page, or a colleague's round.
function wasNotMeant(deal, next) {
  const { seen, enter, waiting } = page.table;
  if (!next) return drafts.open === "bets" || deal.at < performance.timeOrigin || (seen > deal.after && enter !== "deal");
  if (next.problem) return false;
  return waiting ? ["deal", "shoe"].includes(next.do) : next.pad !== "play" || Boolean(next.fields);
}

async function post(entry) {
  // A repeat is the same request, even if the followers have been named since.
  const sentAs = (entry.sent && entry.sentAs) || [entry.do, entry.followers].filter(Boolean).join(" with ");
  entries.change(entry, { sent: true, sentAs, waits: false });
  const body = new URLSearchParams({ ...entry.fields, do: sentAs, after: entry.after, by: entry.by, once: entry.token });
  body.set("csrfmiddlewaretoken", document.querySelector("[name=csrfmiddlewaretoken]").value);
  return ask(live.dataset.keys, { method: "POST", body });
}

function refused(entry, problem, code) {
  const [, next] = entries.all();
  giveBack(entry);
  if (next?.do === "undo") {
    entries.remove(entry);
    entries.remove(next);
  } else if (code === "who_follows") {
    putQuestion(entry, problem);
  } else if (code === "misfit" && entry.again) {
    entries.remove(entry);
    remark(`${entry.says} came twice, and counts once.`);
  } else entries.change(entry, { problem });
}

export async function send() {
  if (sending) return;
  sending = true;
  for (let entry; (entry = nextToSend()); draw()) {
    const answer = await post(entry);
    answers += 1;
    if (answer?.refusal) {
      await refresh();
      refused(entry, answer.text, answer.refusal);
    } else if (answer) {
      entries.remove(entry, answer.record);
      answered(entry);
      drawTable(answer.text);
    } else if (failures >= MOST_FAILURES) {
      failures = 0;
      refused(entry, "Pitbook failed on it. Look whether the table shows it.");
    } else {
      draw();
      await pause(RETRY_MS);
    }
  }
  sending = false;
  draw();
}

export async function follow() {
  for (;;) {
    send();
    await pause(POLL_MS);
    if (!sending && !document.hidden) await refresh();
    draw();
  }
}
