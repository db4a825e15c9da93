// Makes the page show what it knows. The keys keep their places, so a finger finds them without the server.

import { drafts, entries, every, fieldsOf, find, lastBets, live, needed, needsSuits, pad, page, sideBets, unsureEnter, withSuits } from "./page.js";

// An entry that has waited this long is shown, and the prompt no longer speaks for the table.
export const SLOW_MS = 400;
const REMARK_MS = 6000;
const SIDE_CHIPS = [1, 5, 25];
const CHIPS = [5, 25, 100];

// Takes in the server's parts. The keys and their fields are replaced only if the seats or the rules have changed.
export function drawTable(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  page.table = JSON.parse(fresh.getElementById("table-now").textContent);
  const field = find("#keys input:focus");
  for (const part of fresh.querySelectorAll("[data-part]")) {
    const shown = find(`#${part.id}`);
    if (shown && (!part.dataset.part || part.dataset.part !== shown.dataset.part)) shown.replaceWith(part.cloneNode(true));
  }
  draw();
  if (field && !field.isConnected) goOnTyping(field);
}

function goOnTyping({ name, selectionStart, selectionEnd }) {
  const field = find(`[name="${name}"]`);
  field?.focus();
  field?.setSelectionRange(selectionStart, selectionEnd);
}

export function draw() {
  const all = entries.all();
  const held = entries.held();
  const unsent = all.slice(0, all.length - held.length).filter((entry, _, some) => !entry.waits || some.length > 1);
  const slow = unsent.length > 0 && Date.now() - unsent[0].at >= SLOW_MS;
  live.setAttribute("aria-busy", unsent.length > 0);
  drawList("#waiting", slow ? unsent : []);
  drawHeld(held);
  drawOthers(entries.ofOthers());
  const remarked = page.remark && Date.now() - page.remark.at < REMARK_MS;
  say(find("#remark"), remarked ? page.remark.text : "");
  find("#remark").hidden = !remarked;
  find("#question").hidden = page.begun?.begins !== "shoe";
  if (!find("#keys")) return;
  drawKeys(entries.ahead().some((entry) => !entry.problem), slow || held.length > 0);
  drawFields();
  say(find("#prompt"), prompt(slow, all[0]?.waits));
}

// A screen reader reads out every change, so the same words are left alone.
function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function drawList(selector, listed) {
  find(selector).hidden = !listed.length;
  const list = find(`${selector} ol`);
  const tokens = listed.map((entry) => entry.token).join();
  if (list.dataset.tokens === tokens) return;
  list.dataset.tokens = tokens;
  list.replaceChildren(...listed.map((entry) => Object.assign(document.createElement("li"), { textContent: entry.says })));
  list.scrollTop = selector === "#waiting" ? list.scrollHeight : 0;
}

function drawHeld([stop, ...behind]) {
  find("#refusal").hidden = !stop;
  drawList("#held", behind);
  if (!stop) return;
  find("#refusal").classList.toggle("error", !stop.mending);
  say(find("#problem"), `${stop.says} was not recorded. ${stop.problem}${stop.mending ? " Enter what belongs in its place." : ""}`);
  say(find("[data-does=mend]").firstChild, !behind.length ? "Go on " : stop.mending ? "Send the held keys " : "Put it right ");
  find("[data-does=drop]").hidden = !behind.length;
}

function drawOthers(left) {
  drawList("#left", left);
  if (!left.length) return;
  const names = [...new Set(left.map((entry) => entry.name))].join(" and ");
  say(find("#left b"), `${names} entered these at ${new Date(left[0].at).toLocaleString()}, and they are not on record.`);
  find("[data-does=adopt]").hidden = !find("#keys");
}

function prompt(slow, waits) {
  const shown = pad();
  if (page.begun?.needsSeat) return "Which seat?";
  if (shown === "payouts") return "What was paid?";
  if (shown === "bets") {
    const sides = sideBets(drafts.bets ?? lastBets());
    return (drafts.bets ? "New bets" : Object.keys(lastBets()).length ? "Next round" : "Place the bets") + (sides ? `, with ${sides} side bet${sides > 1 ? "s" : ""}` : "");
  }
  if (entries.ahead().some((entry) => entry.problem)) return "Keys are held: see the red note";
  if (waits) return "The same bets: log the first card";
  return slow ? "Carry on: every key is kept" : page.table.prompt;
}

function drawKeys(ahead, listed) {
  const { begun, table } = page;
  const shown = begun?.needsSeat ? "seats" : pad();
  for (const part of every("[data-in]")) part.hidden = !part.dataset.in.split(" ").includes(shown);
  const anyway = begun?.begins === "anyway";
  find("#keys").classList.toggle("anyway", anyway);
  // Ahead of the table nobody knows what fits, so every key is offered.
  const fits = (name) => ahead || table.fit.some((each) => each === name || each.replace(/ \d+$/, " N") === name);
  for (const button of every("#keys [data-fits]")) {
    const name = button.dataset.fits + (anyway && button.matches("[data-breach]") ? " anyway" : "");
    button.setAttribute("aria-disabled", !fits(name) && !(name === "undo" && (begun || entries.held().length)));
  }
  for (const button of every("[data-for-seat]")) button.setAttribute("aria-disabled", !fits(`${begun?.begins} ${button.dataset.forSeat}`));
  for (const button of every("[data-suit]")) button.setAttribute("aria-disabled", !begun?.rank);
  for (const button of every("#keys :is([data-rank], [data-begins])")) {
    button.classList.toggle("held", Boolean(begun) && button.dataset.rank === begun.rank && button.dataset.begins === begun.begins);
  }
  find(".suits").hidden = !withSuits();
  find("[data-does=suits]").setAttribute("aria-pressed", withSuits());
  find("[data-does=suits]").setAttribute("aria-disabled", needsSuits());
  find("[data-does='last bets']").hidden = !drafts.bets;
  find("#back").hidden ||= shown === "bets" && needed() !== "play" && !(listed && unsureEnter());
  find("#undo").hidden ||= shown === "bets" && !listed;
  say(find("#pending"), begun?.rank ? `${begun.rank.replace("T", "10")} of …` : begun && begun.begins !== "shoe" ? `${begun.says} ${begun.digits ?? ""}…` : "");
}

function drawFields() {
  const bets = drafts.bets ?? lastBets();
  fill("bets", bets);
  fill("payouts", drafts.payouts ?? {});
  for (const field of every("#bets .amount[data-place]")) field.disabled = field.dataset.place === find("[name=banker-seat]")?.value;
  for (const field of fieldsOf("payouts")) {
    field.placeholder = (!entries.ahead().length && page.table.dues[field.dataset.place]) || "";
    field.parentElement.hidden = !field.value && !lastBets()[`bet-${field.dataset.place}`];
  }
  if (!find(`[data-wager="${page.wager}"]`)) page.wager = "bet";
  for (const row of every("[data-wager]")) row.setAttribute("aria-pressed", row.dataset.wager === page.wager);
  for (const button of every("[data-rack]")) {
    const chip = String((page.wager === "bet" ? CHIPS : SIDE_CHIPS)[button.dataset.rack]);
    Object.assign(button.dataset, { chip, worth: chip });
    say(button, chip);
    button.setAttribute("aria-label", `Add ${chip} to seat ${button.dataset.place}`);
  }
}

// A field that already holds its value is not written to, which would move the caret.
function fill(name, values) {
  for (const field of fieldsOf(name)) {
    if (field.value === (values[field.name] ?? "")) continue;
    field.value = values[field.name] ?? "";
    // For the picker, which says whose card it is.
    field.dispatchEvent(new Event("filled"));
  }
}
