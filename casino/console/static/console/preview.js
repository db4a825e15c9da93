// Shows a patron's cash and an exchange's warnings while its form is typed. The server checks again when it is sent.

const PAUSE_MS = 200;
const preview = document.getElementById("preview");
const form = preview.closest("form");

function entries() {
  const typed = new URLSearchParams(new FormData(form));
  for (const name of ["password", "sure", "once"]) typed.delete(name);
  return typed;
}

let shownFor = String(entries());
let timer, asking;

async function refresh() {
  asking = new AbortController();
  const { signal } = asking;
  let html = '<p class="hint">The warnings cannot be shown just now. They are checked when you send this.</p>';
  try {
    // As htmx asks: someone who is signed out then gets no page in answer.
    const headers = { "X-Preview": "1", "HX-Request": "true" };
    const answer = await fetch(location.href, { method: "POST", body: entries(), headers, signal, redirect: "error" });
    if (answer.ok) html = await answer.text();
  } catch {
    if (!signal.aborted) shownFor = null;
  }
  if (signal.aborted) return;
  const before = preview.querySelector("input");
  const hadFocus = before === document.activeElement;
  preview.innerHTML = html;
  const box = preview.querySelector("input");
  if (box && box.value === before?.value) box.checked = before.checked;
  if (hadFocus) box?.focus();
  preview.ariaBusy = null;
}

function noteChange({ target }) {
  const typed = String(entries());
  if (typed === shownFor || preview.contains(target)) return;
  shownFor = typed;
  preview.ariaBusy = "true";
  asking?.abort();
  clearTimeout(timer);
  timer = setTimeout(refresh, PAUSE_MS);
}

for (const type of ["input", "change"]) form.addEventListener(type, noteChange);
