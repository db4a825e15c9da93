// Makes the page show what it knows. The keys keep their places, so a finger finds them without the server.

import { questioned, ridersOf } from "./following.js";
import { drafts, entries, every, fieldsOf, find, lastBets, live, needed, needsSuits, pad, page, ridersBySeat, shownBets, staked, unsureEnter, withSuits } from "./page.js";

// An entry that has waited this long is shown, and the prompt no longer speaks for the table.
export const SLOW_MS = 400;
const REMARK_MS = 6000;
const SIDE_CHIPS = [1, 5, 25];
const CHIPS = [5, 25, 100];
// What the prompt counts among the bets, by its rows.
const COUNTED = { "side bet": "[data-side]", "back bet": "[data-kind=back]", tip: "[data-kind=tip]", coupon: "[data-kind=coupon]" };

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
  drawHeld(held[0]?.asks ? [] : held);
  drawQuestion(slow || held.length ? questioned() : null, held);
  drawOthers(entries.ofOthers());
  const remarked = page.remark && Date.now() - page.remark.at < REMARK_MS;
  say(find("#remark"), remarked ? page.remark.text : "");
  find("#remark").hidden = !remarked;
  find("#question").hidden = page.begun?.begins !== "shoe";
  if (!find("#keys")) return;
  drawKeys(entries.ahead().some((entry) => !entry.problem), slow || held.length > 0);
  drawFields();
  say(find("#prompt"), prompt(slow, all[0]?.waits));
  raiseDues();
}

// How far the page was scrolled for the dues that are shown. Null while none are.
let raisedBy = null;

// On a crowded felt the dues lie behind the keys, where nobody can check them before settling.
function raiseDues() {
  const areDue = Object.keys(page.table.dues).length > 0;
  if (areDue && raisedBy === null) {
    const lowest = Math.max(...every("#felt .due").map((due) => due.getBoundingClientRect().bottom));
    raisedBy = Math.max(0, lowest - find(".dock").getBoundingClientRect().top);
    scrollBy(0, raisedBy);
  } else if (!areDue && raisedBy !== null) {
    scrollBy(0, -raisedBy);
    raisedBy = null;
  }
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

function drawQuestion(entry, [, ...behind]) {
  find("#followers").hidden = !entry;
  drawList("#behind", entry?.asks ? behind : []);
  if (!entry) return;
  say(find("#followers b"), entry.problem ?? `${entry.says}: if that hand has riders, who follows?`);
  const [riders, named] = [ridersOf(entry), page.begun?.riders ?? []];
  const several = Object.keys(riders).length > 1;
  find("#some").hidden = !several;
  find("[data-follower=these]").setAttribute("aria-disabled", !named.length);
  say(find("[data-follower=all]").firstChild, several ? "All follow " : "It follows ");
  for (const button of every("#some [aria-pressed]")) {
    const { follower } = button.dataset;
    button.hidden = !riders[follower];
    say(button, riders[follower] ?? "");
    button.setAttribute("aria-pressed", named.includes(follower));
  }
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
  if (entries.held()[0]?.asks) return "Who follows?";
  if (shown === "payouts") return "What was paid?";
  if (page.begun?.placing) return "Which card?";
  if (page.begun?.begins === "on 21") return "Which decision?";
  if (shown === "bets" && page.table.standing && !drafts.bets) return "Bets are standing";
  if (shown === "bets") return (drafts.bets ? "New bets" : Object.keys(lastBets()).length ? "Next round" : "Place the bets") + besideTheBets();
  if (entries.ahead().some((entry) => entry.problem)) return "Keys are held: see the red note";
  if (waits) return "The same bets: log the first card";
  return slow ? "Carry on: every key is kept" : page.table.prompt;
}

// What goes with the bets, and what of the last round's does not.
function besideTheBets() {
  const bets = shownBets();
  const counts = Object.entries(COUNTED).map(([name, rows]) => [name, staked(bets, rows)]).filter(([, count]) => count);
  const parts = counts.map(([name, count]) => `${count} ${name}${count > 1 ? "s" : ""}`);
  const unsure = every("[name^=if-pushed]").some(({ name }) => bets[name] && !bets[name.replace("if-pushed", "coupon")]);
  if (unsure) parts.push("any coupon that pushed");
  const gone = ["tip", ...(unsure ? [] : ["coupon"])].filter((name) => staked(lastBets(), COUNTED[name]) && !staked(bets, COUNTED[name]));
  return (parts.length ? `, with ${parts.join(", ")}` : "") + (gone.length ? `. No ${gone.join(" or ")} now` : "");
}

// The server's name for what a button would do now.
function keyName(button) {
  const { fits } = button.dataset;
  if (!button.matches("[data-breach]")) return fits;
  if (page.begun?.begins === "on 21") return `${fits} on 21 at N`;
  return page.begun?.begins === "anyway" ? fits.replace(/( N)?$/, " anyway$1") : fits;
}

function drawKeys(ahead, listed) {
  const { begun, table } = page;
  const shown = begun?.needsSeat ? "seats" : pad();
  for (const part of every("[data-in]")) part.hidden = !part.dataset.in.split(" ").includes(shown);
  for (const part of every("[data-after]")) part.hidden = part.dataset.after !== begun?.begins;
  find("#keys").classList.toggle("anyway", ["anyway", "on 21"].includes(begun?.begins));
  // Ahead of the table nobody knows what fits, so every key is offered.
  const fits = (name) => ahead || table.fit.some((each) => each === name || each.replace(/ \d+$/, " N") === name);
  for (const button of every("#keys [data-fits]")) {
    const name = keyName(button);
    const needsNoTable = name === "undo" ? begun || entries.held().length : name === "card" && begun?.placing;
    button.setAttribute("aria-disabled", !fits(name) && !needsNoTable);
    button.classList.toggle("free", !ahead && table.free.includes(name));
  }
  for (const button of every("[data-for-seat]")) button.setAttribute("aria-disabled", !fits(`${begun?.lights ?? begun?.begins} ${button.dataset.forSeat}`));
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
  const half = begun?.rank ? `${begun.rank.replace("T", "10")} of …` : begun && begun.begins !== "shoe" ? `${begun.says} ${begun.digits ?? ""}…` : "";
  say(find("#pending"), half);
}

function drawFields() {
  const bets = shownBets();
  fill("bets", bets);
  drawFolded(bets);
  fill("payouts", drafts.payouts ?? {});
  for (const field of every("#bets .amount[data-place]")) field.disabled = field.dataset.place === find("[name=banker-seat]")?.value;
  const [riders, placed, table] = [ridersBySeat(), lastBets(), entries.ahead().length ? null : page.table];
  for (const field of fieldsOf("payouts")) {
    const { place, rider } = field.dataset;
    const key = field.name.replace("paid-", "");
    field.placeholder = table?.dues[key] ?? "";
    if (rider) say(field.previousElementSibling, table?.named_riders[key] ?? "");
    field.parentElement.hidden = !field.value && !(rider ? rider <= (riders[place] ?? 0) : placed[`bet-${place}`]);
  }
  if (!find(`[data-wager="${page.wager}"]:not([data-row][hidden] *)`)) page.wager = "bet";
  for (const row of every("[data-wager]")) row.setAttribute("aria-pressed", row.dataset.wager === page.wager);
  for (const button of every("[data-rack]")) {
    const chip = String((/^(bet|back)/.test(page.wager) ? CHIPS : SIDE_CHIPS)[button.dataset.rack]);
    Object.assign(button.dataset, { chip, worth: chip });
    say(button, chip);
    button.setAttribute("aria-label", `Add ${chip} to seat ${button.dataset.place}`);
  }
}

function drawFolded(bets) {
  for (const field of every("[data-row=coupon] .amount")) {
    const unsure = bets[`if-pushed-${field.dataset.place}`];
    field.placeholder = unsure ? `${unsure} if pushed` : " ";
  }
  for (const row of every("[data-row]")) {
    const used = [...row.querySelectorAll(".amount, [type=hidden]")].some((field) => field.value);
    // A row must not fold away under the person who empties it.
    if (used && drafts.open === "bets") page.unfolded.add(row.dataset.row);
    row.hidden = !used && !page.unfolded.has(row.dataset.row);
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
