// A form's entries stay in this browser, under the name of whoever typed them, until they are recorded or discarded.
// So they outlast a sign-out, a lost connection and a closed tab. It holds for each form that has a `once` token.

import { element } from "./element.js";

const PREFIX = "pitbook.draft ";
const KEPT_FOR_MS = 24 * 60 * 60 * 1000;
const UNKEPT = "[type=password], [type=file], [type=hidden]:not([data-kept]), [data-unkept]";
const { account, signIn, recordedForms } = document.body.dataset;
const isAnswer = "posted" in document.body.dataset;
// It outlasts a reload, and tells this tab's drafts from those that another tab is still working on.
const tab = (sessionStorage.pitbookTab ??= String(Math.random()));

const load = (key) => JSON.parse(localStorage.getItem(key));
const store = (draft) => localStorage.setItem(draft.key, JSON.stringify(draft));
const forget = (draft) => localStorage.removeItem(draft.key);
const stored = () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map(load);
const isFree = (draft) => draft.left || draft.tab === tab || draft.signIn !== signIn;

function keyOf(number) {
  const query = new URLSearchParams(location.search);
  query.delete("back");
  return PREFIX + JSON.stringify([account, location.pathname, String(query), number]);
}

const fieldsOf = (form) => [...form.querySelectorAll(":is(input, select, textarea)[name]")].filter((field) => !field.matches(UNKEPT));
const isTicked = (field) => ["checkbox", "radio"].includes(field.type);
const nameOf = (field) => (isTicked(field) ? `${field.name}=${field.value}` : field.name);
const valueOf = (field) => (isTicked(field) ? field.checked : field.value);
const valuesOf = (form) => Object.fromEntries(fieldsOf(form).map((field) => [nameOf(field), valueOf(field)]));

function fill(form, values) {
  for (const field of fieldsOf(form)) {
    const value = values[nameOf(field)];
    if (value === undefined || value === valueOf(field)) continue;
    field[isTicked(field) ? "checked" : "value"] = value;
    for (const fold of form.querySelectorAll("details")) fold.open ||= fold.contains(field);
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
}

// Each entry that differs from the form as it was first shown, in words, for a page that has no field for it.
function changesIn(form, first) {
  const changed = fieldsOf(form).filter((field) => field.type !== "hidden" && valueOf(field) !== (first[nameOf(field)] ?? ""));
  return changed.filter((field) => field.type !== "radio" || field.checked).map((field) => {
    const label = field.getAttribute("aria-label") ?? field.labels[0]?.textContent.trim() ?? field.name;
    const value = isTicked(field) ? (field.checked ? "yes" : "no") : (field.selectedOptions?.[0]?.text ?? field.value);
    return { name: nameOf(field), words: `${label}${label.endsWith("?") ? "" : ":"} ${value}` };
  });
}

function noticeOf(draft, { advice, listed, link, discard }) {
  const minutes = Math.round((Date.now() - draft.at) / 60_000);
  const age = minutes ? new Intl.RelativeTimeFormat("en").format(...(minutes < 90 ? [-minutes, "minute"] : [-Math.round(minutes / 60), "hour"])) : "just now";
  const verdict = draft.unanswered ? "Sent, but perhaps not recorded." : "Not recorded.";
  const button = element("button", { type: "button", className: "small" }, "Discard");
  const notice = element(
    "div",
    { className: "notice draft", role: "status" },
    element("p", {}, element("b", {}, verdict), ` You typed this ${age}${advice}`),
    listed.length ? element("ul", {}, ...listed.map(({ words }) => element("li", {}, words))) : "",
    link ? element("a", { className: "button small", href: draft.address }, "Back to the form") : "",
    button,
  );
  button.addEventListener("click", () => {
    discard?.();
    forget(draft);
    notice.remove();
  });
  return notice;
}

class KeptForm {
  constructor(form, number) {
    this.form = form;
    this.key = keyOf(number);
    this.shown = valuesOf(form);
    this.first = this.shown;
    // The token that it was last sent with, while it is not known what came of that.
    this.sent = null;
    this.hasDraft = false;
    for (const type of ["input", "change"]) form.addEventListener(type, () => this.save());
    form.addEventListener("submit", () => {
      this.sent = this.token.value;
      this.save();
    });
    form.querySelector("[data-discard]")?.addEventListener("click", () => this.drop());
    window.addEventListener("pagehide", () => this.hasDraft && this.save({ left: true }));
  }

  get token() {
    return this.form.querySelector("[name=once]");
  }

  save({ left = false } = {}) {
    const { key, first, sent, form } = this;
    const changes = changesIn(form, first);
    if (!changes.length) return this.drop();
    if (!left) this.at = Date.now();
    // A form that was opened for one player is recalled on the next one's, and must not be taken for theirs.
    const player = form.querySelector("input[data-player]");
    const whose = player?.value && player.value === first[player.name] ? `, for ${player.value}` : "";
    const page = { address: location.pathname + location.search, title: document.title.replace(" · Pitbook", "") + whose };
    store({ key, account, signIn, tab, left, at: this.at, ...page, values: valuesOf(form), first, changes, sent });
    this.hasDraft = true;
  }

  drop() {
    if (this.hasDraft) forget(this);
    this.hasDraft = false;
  }

  // The server has shown the form again with its entries, and says why it recorded nothing.
  carryOn(draft) {
    if (!draft) return;
    this.first = draft.first;
    this.sent = draft.sent === this.token.value ? draft.sent : null;
    this.save();
  }

  restore(draft) {
    const { form } = this;
    const token = this.token.value;
    this.first = draft.first;
    this.sent = draft.sent;
    // With the same token it is recorded once, even if the first sending is still on its way.
    this.token.value = draft.sent ?? token;
    fill(form, draft.values);
    this.save();
    this.at = draft.at;
    const homeless = draft.changes.filter(({ name }) => !(name in this.shown));
    const notice = noticeOf(draft, {
      advice: `. Check it, then send it.${homeless.length ? " The form no longer has a place for:" : ""}`,
      listed: homeless,
      discard: () => {
        Object.assign(this, { first: this.shown, sent: null });
        this.token.value = token;
        fill(form, this.shown);
        this.drop();
      },
    });
    const heading = form.querySelector(":scope > :is(h1, h2)");
    if (heading) heading.after(notice);
    else form.prepend(notice);
  }
}

// Once after each sign-in, and on a page that has lost its form, as when a colleague has closed the shift meanwhile.
function remind(draft) {
  const isHere = new URL(draft.address, location).pathname === location.pathname;
  if (draft.signIn === signIn && !isHere) return;
  store({ ...draft, signIn, left: true });
  const link = isAnswer || draft.address !== location.pathname + location.search;
  document.getElementById("main").prepend(noticeOf(draft, { advice: ` under “${draft.title}”:`, listed: draft.changes, link }));
}

async function withoutRecorded(drafts) {
  try {
    const answer = await fetch(`${recordedForms}?${new URLSearchParams(drafts.map(({ sent }) => ["once", sent]))}`, {
      headers: { "X-Poll": "1" },
      redirect: "error",
    });
    const { recorded } = await answer.json();
    // A form may have been begun afresh while the answer was awaited.
    drafts.filter(({ key, sent }) => recorded.includes(sent) && load(key)?.sent === sent).forEach(forget);
    return drafts.filter(({ sent }) => !recorded.includes(sent));
  } catch {
    return drafts.map((draft) => ({ ...draft, unanswered: true }));
  }
}

async function start() {
  stored().filter(({ at }) => Date.now() - at > KEPT_FOR_MS).forEach(forget);
  if (!account) return;
  const forms = [...document.querySelectorAll("form[method=post]:has([name=once])")].map((form, number) => new KeptForm(form, number));
  if (isAnswer) forms.forEach((form) => form.carryOn(load(form.key)));
  const formOf = (draft) => forms.find(({ key }) => key === draft.key);
  const offer = (draft) => {
    const form = formOf(draft);
    if (!form) remind(draft);
    else if (!form.hasDraft) form.restore(draft);
  };
  const waiting = stored().filter((draft) => draft.account === account && isFree(draft) && !formOf(draft)?.hasDraft);
  waiting.filter(({ sent }) => !sent).forEach(offer);
  const sent = waiting.filter(({ sent }) => sent);
  if (sent.length) (await withoutRecorded(sent)).forEach(offer);
}

// Not before the page's other scripts listen to its fields.
document.addEventListener("DOMContentLoaded", start);
