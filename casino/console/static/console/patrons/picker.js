// Offers the patrons that match what is typed into any `input[data-player]`, and says whose card stands in it.
// Only a choice changes the field, and always to a card. Whatever else is typed is sent as it is.

import { element } from "../element.js";
import { addPatron } from "./adding.js";
import { addresses, cardOf, matchesOf } from "./asking.js";
import * as list from "./matches.js";

const FIELD = "input[data-player]";
// A card reader has sent its last digit by then.
const PAUSE_MS = 120;

// For each field: the `typed` text that is being asked about, its `answer`, and whether the list is `wanted`.
const states = new WeakMap();

const isSearch = (field) => Boolean(field.closest("[role=search]"));
const mayAdd = (field) => Boolean(addresses.add) && !isSearch(field);
const typedIn = (field) => field.value.trim();

function stateOf(field) {
  if (!states.has(field)) {
    const note = element("span", { className: "whose-card", ariaLive: "polite" });
    Object.assign(field, { role: "combobox", ariaAutoComplete: "list", ariaExpanded: "false" });
    states.set(field, { note, typed: "" });
    field.after(note);
  }
  return states.get(field);
}

function lookUp(field, { afresh = false } = {}) {
  const state = stateOf(field);
  const typed = typedIn(field);
  if (typed === state.typed && !afresh) return;
  if (typed !== state.typed) Object.assign(state, { typed, answer: null, nudged: false });
  state.problem = null;
  clearTimeout(state.timer);
  drawNote(field);
  if (!typed) return drawList(field);
  state.timer = setTimeout(async () => {
    const outcome = await matchesOf(typed).then((answer) => ({ answer }), ({ message }) => ({ problem: message }));
    if (state.typed !== typed) return;
    Object.assign(state, outcome);
    drawNote(field);
    drawList(field);
  }, PAUSE_MS);
}

function drawNote(field) {
  const { note, answer, problem } = stateOf(field);
  const holder = answer?.holder;
  const [text, tone] = holder
    ? [holder.bar ? `${holder.bar}: ${holder.name}` : holder.name, holder.bar ? "bad" : ""]
    : [answer?.is_name ? "A name, not a card" : problem ? "Not looked up" : "", "warn"];
  if (note.textContent !== text) note.textContent = text;
  note.className = `whose-card ${tone}`;
}

function drawList(field) {
  const { answer, problem, typed, wanted, nudged } = stateOf(field);
  // A whole card needs no list, which would only lie over the next field.
  const shows = wanted && typed && document.activeElement === field && (wanted === "asked" || (answer && !answer.holder));
  const matches = (answer?.matches ?? []).filter(({ card }) => card || mayAdd(field));
  const choices = matches.map((match) => ({ parts: partsOf(match), take: () => choose(field, match) }));
  if (mayAdd(field)) choices.push({ parts: ["+ Add a patron"], className: "add", take: () => add(field) });
  const notes = [];
  if (problem) notes.push(element("p", { className: "notice error", role: "alert" }, `${problem} A card that you type is still taken.`));
  if (answer?.is_name && !isSearch(field)) {
    const held = nudged ? "Not recorded yet. " : "";
    const again = nudged ? " To record the name, send it again." : "";
    const text = `${held}Choose the patron. A name would not count for them, and would stay in the journal for good.${again}`;
    notes.push(element("p", { className: "notice", role: nudged ? "alert" : "status" }, text));
  }
  if (answer?.more) notes.push(element("p", { className: "hint" }, "More patrons fit. Keep typing."));
  if (shows && choices.length + notes.length) list.open(field, choices, notes);
  else if (list.isOpenAt(field)) list.close();
}

function partsOf({ name, card, bar }) {
  const mark = bar ? [element("span", { className: "badge bad" }, bar), " "] : [];
  return [element("b", {}, name), " ", ...mark, element("span", { className: "hint" }, card ?? "No card yet")];
}

function want(field, wanted) {
  stateOf(field).wanted = wanted;
  drawList(field);
}

function fill(field, card) {
  field.value = card;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  // The card may be the very one that was typed, and nobody's until now.
  lookUp(field, { afresh: true });
  want(field, false);
}

async function choose(field, match) {
  if (match.card) return fill(field, match.card);
  const state = stateOf(field);
  const { typed } = state;
  want(field, false);
  try {
    const card = await cardOf(match);
    if (typedIn(field) === typed) fill(field, card);
  } catch ({ message }) {
    state.problem = message;
    want(field, "asked");
  }
}

async function add(field) {
  want(field, false);
  const card = await addPatron(typedIn(field));
  // The page may have drawn its form afresh meanwhile.
  const now = field.isConnected ? field : document.querySelector(`${FIELD}[name="${CSS.escape(field.name)}"]`);
  if (!now) return;
  now.focus();
  if (card) fill(now, card);
}

// Before the page's own listeners, which never hear of a key that the list took.
function on(type, handle) {
  document.addEventListener(type, (event) => event.target.matches?.(FIELD) && handle(event.target, event), { capture: true });
}

on("input", (field, { isTrusted }) => {
  stateOf(field).wanted = isTrusted;
  if (list.isOpenAt(field)) list.light(-1);
  lookUp(field);
});
// From a script that fills a field, and must not fire `input`.
on("filled", (field) => lookUp(field));
on("click", (field) => {
  stateOf(field).wanted = true;
  lookUp(field, { afresh: true });
});
on("focusout", (field) => want(field, false));

on("keydown", (field, event) => {
  const { key } = event;
  const isOpen = list.isOpenAt(field);
  const choice = isOpen && list.movedTo();
  if (event.isComposing) return;
  if (key === "ArrowDown" || key === "ArrowUp") {
    if (!isOpen) want(field, "asked");
    if (list.isOpenAt(field)) list.move(key === "ArrowDown" ? 1 : -1);
  } else if (key === "Enter" && choice) {
    choice.take();
  } else if (key === "Enter" || key === "Escape") {
    // Nobody shuts a lone "Add" on purpose, so that Escape is the page's.
    const shuts = key === "Escape" && isOpen && (choice || stateOf(field).answer?.matches.length);
    want(field, false);
    if (!shuts) return;
  } else return;
  event.preventDefault();
  event.stopPropagation();
});

// A form with a patron's name for its player is held back once. It never waits for an answer.
document.addEventListener(
  "submit",
  (event) => {
    const field = [...event.target.querySelectorAll(FIELD)].find((each) => {
      const { answer, typed, nudged } = stateOf(each);
      return answer?.is_name && typed === typedIn(each) && !nudged && !isSearch(each) && each.offsetParent;
    });
    if (!field) return;
    event.preventDefault();
    event.stopPropagation();
    stateOf(field).nudged = true;
    field.focus();
    want(field, "asked");
  },
  { capture: true },
);

function attach() {
  document.querySelectorAll(FIELD).forEach((field) => lookUp(field));
  list.closeIfOrphaned();
}

new MutationObserver(attach).observe(document.body, { childList: true, subtree: true });
attach();
