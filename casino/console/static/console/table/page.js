// All that a table's page knows. `table` is the server's, and a refresh replaces it. The rest is the person's,
// and only the person changes it: the entries, the half of a key that is begun, and the fields.

import { Entries } from "./entries.js";

export const live = document.getElementById("live");
export const find = (selector) => live.querySelector(selector);
export const every = (selector) => [...live.querySelectorAll(selector)];
export const entries = new Entries({ table: live.dataset.table, by: live.dataset.by, name: live.dataset.name });

const DRAFTS = `pitbook-fields ${live.dataset.by} ${live.dataset.table}`;
// Bets that were begun longer ago than this are not for the next round.
const DRAFTS_LAST_MS = 30 * 60_000;
const kept = JSON.parse(localStorage.getItem(DRAFTS) ?? "{}");
const expired = Date.now() - kept.at > DRAFTS_LAST_MS;
// `bets` and `payouts` hold the fields once they are changed, and `open` names those that the person is at.
export const drafts = expired ? {} : kept;

export const page = {
  table: JSON.parse(find("#table-now").textContent),
  begun: null,
  // The bet that a tapped chip is added to: the main one, a side bet, a rider or the coupon.
  wager: "bet",
  // The rows of riders and coupons that stay unfolded, even when empty, until the deal.
  unfolded: new Set(),
  remark: null,
};

export function setDrafts(changes) {
  localStorage.setItem(DRAFTS, JSON.stringify(Object.assign(drafts, changes, { at: Date.now() })));
}

// An entry that is not recorded gives back the bets or payouts that were typed for it.
export function giveBack({ draft, fields }) {
  if (draft && !drafts[draft]) setDrafts({ [draft]: fields });
}

// Says what the page left out by itself.
export function remark(text) {
  page.remark = { text, at: Date.now() };
}

// What the table needs next: "play", "bets" or "shoe". Ahead of the table, the last entry decides.
export function needed() {
  return entries.ahead().findLast((entry) => !entry.problem)?.pad ?? page.table.pad;
}

// An Enter that the table has yet to answer is taken for the settling, though it may have been the peek.
export function unsureEnter() {
  const entry = entries.ahead().at(-1);
  return entry?.do === "enter" && !entry.problem ? entry : null;
}

// Which keys are shown: those, unless the person has opened the "bets" or the "payouts".
export const pad = () => drafts.open ?? needed();

const lastDeal = () => entries.ahead().findLast((entry) => entry.deals && !entry.problem);

// The bets of the round in play, or of the last one.
export const lastBets = () => lastDeal()?.fields ?? page.table.bets;

// What carries over from them. A tip does not. Ahead of the table, it is left to the server whether a coupon pushed.
export function nextBets() {
  if (!lastDeal() && page.table.carried) return page.table.carried;
  const next = {};
  for (const [name, value] of Object.entries(lastBets())) {
    if (/^(player-)?tip/.test(name)) continue;
    if (name.startsWith("coupon-")) next[name.replace("coupon", "if-pushed")] = isStaked(value) ? value : "";
    else next[name] ??= value;
  }
  return next;
}

// What the fields hold: what was typed, else this round's bets until its first card, and from then the next one's.
export function shownBets() {
  const last = entries.ahead().findLast((entry) => !entry.problem);
  const mayChange = last ? last.deals : page.table.fit.includes("deal") && page.table.pad === "play";
  return drafts.bets ?? (mayChange ? lastBets() : nextBets());
}

const isStaked = (text) => /[1-9]/.test(text ?? "");

// How many of the amounts in those rows have a stake.
export const staked = (bets, rows) => every(`${rows} .amount`).filter((field) => isStaked(bets[field.name])).length;

// How many each seat has in the round in play.
export function ridersBySeat() {
  const riders = {};
  for (const [name, value] of Object.entries(lastBets())) {
    const [, seat] = name.match(/^(?:back|tip)\d-(\d+)$/) ?? [];
    if (seat && isStaked(value)) riders[seat] = (riders[seat] ?? 0) + 1;
  }
  return riders;
}

export const needsSuits = () => page.table.bonuses || staked(lastBets(), "[data-side=suits]") > 0;
export const withSuits = () => needsSuits() || localStorage.getItem("pitbook-suits") !== "off";

export function fieldsOf(name) {
  return every(`#${name} :is(input, select)`);
}

export function valuesOf(fields) {
  return Object.fromEntries(fields.filter((field) => field.value).map((field) => [field.name, field.value]));
}

if (expired) {
  setDrafts({});
  if (kept.bets || kept.payouts) remark(`What you began to type at ${new Date(kept.at).toLocaleString()} was not recorded.`);
}
