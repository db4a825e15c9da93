// The table's page. Keys and taps join one queue. Each is read against the page as the one before left it,
// and is sent with a token until the server answers, so none is lost, reordered or recorded twice.

const DOUBLE_TAP_MS = 350;
const POLL_MS = 1000;
const RETRY_MS = 700;

const live = document.getElementById("live");
const refusal = document.getElementById("refusal");
const offline = document.getElementById("offline");
const kept = `pitbook-keys ${live.dataset.who} ${live.dataset.keys}`;

// An item is a key, {key}, or a tap, {rank}, {suit} or {does}. One that has been sent also has its `body`.
let queue = JSON.parse(sessionStorage.getItem(kept) ?? "[]");
// The first half of two keys: a rank that waits for its suit, or the X of "X D".
let rank = null;
let prefix = null;
let working = false;
let answers = 0;
let lastTap = null;

const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
const find = (selector) => live.querySelector(selector);
const withSuits = () => find("[data-suits-needed]") !== null || localStorage.getItem("pitbook-suits") !== "off";

function keep() {
  sessionStorage.setItem(kept, JSON.stringify(queue));
  live.setAttribute("aria-busy", queue.length > 0);
}

function add(item) {
  queue.push(item);
  keep();
  work();
}

function show(html) {
  if (html) htmx.swap(live, html, { swapStyle: "innerHTML", swapDelay: 0, settleDelay: 0 });
  live.classList.toggle("suitless", !withSuits());
  find("[data-suit-switch]")?.setAttribute("aria-pressed", withSuits());
  for (const suit of live.querySelectorAll("[data-suit]")) suit.disabled = !rank;
  for (const each of live.querySelectorAll("[data-rank]")) each.classList.toggle("held", each.dataset.rank === rank);
  const pending = find("#pending");
  if (pending) pending.textContent = rank ? `${rank.replace("T", "10")} of …` : prefix ? `${prefix.toUpperCase()} …` : "";
}

class NotNow extends Error {}

function notNow(what) {
  return new NotNow(`${what} does nothing now. ${find(".prompt")?.firstChild.textContent.trim()}.`);
}

// What an item asks the server to do, or null if it only changes the page.
function read(item) {
  if (item.key === "Escape") return (rank = prefix = null);
  if (item.does) {
    rank = prefix = null;
    if (!find(`[name=do][value="${item.does}"]:enabled`)) throw notNow("That button");
    return item.does;
  }
  if (item.rank) return readRank(item.rank);
  if (item.suit || rank) return readSuit(item.suit ?? item.key.toUpperCase());
  const keys = prefix ? `${prefix} ${item.key}` : item.key;
  prefix = null;
  if (/^[a2-9tjqk0?/]$/.test(keys)) return readRank({ 0: "T", "?": "??", "/": "??" }[keys] ?? keys.toUpperCase());
  if (keys === "1") return null; // the first half of 10
  const shortcuts = [...live.querySelectorAll("[data-key]:enabled")].map((button) => [button, button.dataset.key.split("|")]);
  const [button] = shortcuts.find(([, each]) => each.includes(keys)) ?? [];
  if (button?.name === "do") return button.value;
  if (button) button.click();
  else if (shortcuts.some(([, each]) => each.some((shortcut) => shortcut.startsWith(`${keys} `)))) prefix = keys;
  else throw notNow(keys.length > 1 ? keys : keys.toUpperCase());
  return null;
}

function readRank(chosen) {
  if (!find(".ranks:enabled")) throw notNow("A card");
  rank = chosen !== "??" && withSuits() ? chosen : null;
  return rank ? null : `card ${chosen}`;
}

function readSuit(suit) {
  const held = rank;
  rank = null;
  if (suit === "BACKSPACE" || suit === "U") return null;
  if (!held || !/^[SHDC]$/.test(suit)) throw new NotNow("A card needs its suit: S, H, D or C. W turns suits off.");
  return `card ${held}${suit}`;
}

// Types a key that was queued behind the one that opened a field.
function typeInto(field, key) {
  if (key === "Enter") return field.closest("[data-enter]").dataset.enter;
  if (key === "Tab") [...field.form.querySelectorAll("input:not([type=hidden])")].find((_, at, all) => all[at - 1] === field)?.select();
  else if (key.length === 1) field.setRangeText(key, field.selectionStart, field.selectionEnd, "end");
  return null;
}

function bodyFor(does) {
  const fields = new URLSearchParams(new FormData(find("#keys")));
  fields.set("do", does);
  // Not randomUUID, which a page served over plain HTTP does not have.
  fields.set("once", `page-${crypto.getRandomValues(new Uint32Array(4)).join("-")}`);
  return fields.toString();
}

async function ask(address, options = {}) {
  const headers = { "HX-Request": "true", ...options.headers };
  try {
    const response = await fetch(address, { ...options, headers, signal: AbortSignal.timeout(8000) });
    const answer = { status: response.status, text: await response.text() };
    // The queue is kept, and goes on after the sign-in.
    if (answer.status === 401) location.reload();
    offline.hidden = answer.status < 500;
    return answer.status === 401 || answer.status >= 500 ? null : answer;
  } catch {
    offline.hidden = false;
    return null;
  }
}

async function send(body) {
  for (;;) {
    const fields = new URLSearchParams(body);
    fields.set("csrfmiddlewaretoken", document.querySelector("[name=csrfmiddlewaretoken]").value);
    const answer = await ask(live.dataset.keys, { method: "POST", body: fields });
    if (answer?.status === 200) return answer.text;
    if (answer) throw new NotNow(answer.status === 422 ? answer.text : "That was not recorded. Reload the page.");
    await pause(RETRY_MS);
  }
}

async function work() {
  if (working) return;
  working = true;
  while (queue.length) {
    const [item] = queue;
    try {
      if (!item.body) {
        const field = item.key && find("input:focus");
        const does = field ? typeInto(field, item.key) : read(item);
        if (does) item.body = bodyFor(does);
        if (does) document.activeElement.blur();
        keep();
      }
      show(item.body && (await send(item.body)));
      queue.shift();
      refusal.hidden = true;
    } catch (error) {
      if (!(error instanceof NotNow)) console.error(error);
      // What was typed after it was meant for a table that did not come about.
      const dropped = queue.slice(1).map((each) => each.key?.toUpperCase() ?? each.rank ?? each.suit ?? each.does);
      refusal.textContent = error.message + (dropped.length ? ` Not recorded after it: ${dropped.join(" ")}` : "");
      refusal.hidden = false;
      queue = [];
      rank = prefix = null;
      show();
    }
    answers += 1;
    keep();
  }
  working = false;
}

async function follow() {
  for (;;) {
    await pause(POLL_MS);
    const busy = () => working || rank || prefix || find("input:focus, select:focus");
    if (busy() || document.hidden) continue;
    const before = answers;
    const seen = find("[data-seen]").dataset.seen;
    const answer = await ask(`${live.dataset.now}?seen=${seen}`, { headers: { "X-Poll": "1" } });
    // An answer that a key has overtaken would show the past.
    if (answer?.status === 200 && answers === before && !busy()) show(answer.text);
  }
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !find("#keys")) return;
  if (target.matches("input, select")) {
    if (key === "Escape") target.blur();
    if (key !== "Enter" && !working) return;
  } else if (target.closest("a, button, summary") && (key === "Enter" || key === " ")) return;
  if (!(key.length === 1 || ["Enter", "Backspace", "Escape"].includes(key) || (key === "Tab" && working))) return;
  event.preventDefault();
  if (event.repeat) return;
  if (target.matches("select")) add({ does: target.closest("[data-enter]").dataset.enter });
  else add({ key: key === " " ? "Enter" : key.length === 1 ? key.toLowerCase() : key });
});

function isDoubleTap(event, item) {
  const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY };
  const [last, byPointer] = [lastTap, event.detail > 0];
  lastTap = tap;
  const bounced = byPointer && last && tap.at - last.at < DOUBLE_TAP_MS && Math.hypot(tap.x - last.x, tap.y - last.y) < 16;
  // Someone who sees no answer taps again.
  const unanswered = queue.at(-1) && ["rank", "suit", "does"].every((name) => queue.at(-1)[name] === item[name]);
  return bounced || unanswered;
}

live.addEventListener("click", (event) => {
  const button = event.target.closest("#keys button");
  if (!button) return;
  event.preventDefault();
  const { rank: tappedRank, suit, add: chips, opens } = button.dataset;
  button.blur();
  if (chips !== undefined) {
    const bet = button.closest("fieldset").querySelector("input");
    bet.value = chips && (cents(bet.value) + cents(chips)) / 100;
  } else if (opens) {
    const part = find(`#${opens}`);
    part.hidden = false;
    part.querySelector("input").focus();
    part.querySelector("input").select();
  } else if ("suitSwitch" in button.dataset) {
    localStorage.setItem("pitbook-suits", withSuits() ? "off" : "on");
    rank = null;
    show();
  } else {
    const item = tappedRank ? { rank: tappedRank } : suit ? { suit } : { does: button.value };
    if (!isDoubleTap(event, item)) add(item);
  }
});

offline.textContent = "No connection. Keep typing: each key is kept, and sent once when it is back.";
show();
keep();
work();
follow();
