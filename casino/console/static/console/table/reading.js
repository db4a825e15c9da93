// Turns keys and taps into entries, at once and without the server, so they mean the same on any connection.
// Both first become a press: {rank}, {suit}, {seat}, {follower}, {adds}, {begins}, {does} or {stray}, with what it `says`.

import { ANSWER_KEYS, answer, mayBeFollowed, questioned } from "./following.js";
import { drafts, entries, every, fieldsOf, find, giveBack, needsSuits, nextBets, pad, page, remark, setDrafts, unsureEnter, valuesOf, withSuits } from "./page.js";

// A key that is repeated sooner than this after the table's answer may be impatience.
const AGAIN_MS = 600;
const NO_SUIT = "A card needs its suit: S, H, D or C.";
const OFFERS = ["insure", "even_money", "surrender"];
// At an inferred table a card may be placed with these, and a decision names its seat, as in "hit at 3".
const PLACES = ["to seat", "to dealer"];

let last = null;

export function answered(entry) {
  if (last?.do === entry.do) last.at = Date.now();
}

export function pressOfButton(button) {
  const { rank, suit, forSeat: seat, follower, adds, begins, does } = button.dataset;
  return { rank, suit, seat, follower, adds, begins, does, says: rank ?? suit ?? button.firstChild.textContent.trim(), tapped: true };
}

export function pressOfKey(key) {
  const says = key.length > 1 ? key : key.toUpperCase();
  const { rank, begins } = page.begun ?? {};
  if (rank && /^[SHDC]$/.test(says)) return { suit: says, says };
  if (page.begun?.needsSeat && /^\d$/.test(key)) return { digit: key, says };
  if (begins === "follow" && /^\d$/.test(key)) return { follower: key, says };
  const chosen = buttonOf(key, begins);
  if (begins && chosen) return chosen;
  if (key === "1") return { begins: "ten", says };
  if (begins === "ten" && key !== "0" && key.length === 1) return { stray: true, says };
  if (/^[A2-9TJQK0?/]$/.test(says)) return { rank: { 0: "T", "?": "??", "/": "??" }[says] ?? says, says };
  if (key === "Enter") return { does: "enter", says };
  if (key === "Backspace") return { does: "undo", says: "Undo" };
  return buttonOf(key) ?? { stray: true, says, key };
}

// Some keys have a meaning of their own `after` another.
function buttonOf(key, after) {
  const button = every("[data-key]").find((each) => each.dataset.key === key && each.closest("[data-after]")?.dataset.after === after);
  return button && { ...pressOfButton(button), tapped: false, key };
}

export function take(press) {
  const { begun } = page;
  page.begun = null;
  if (begun && !begun.follows && ["undo", "cancel"].includes(press.does)) return;
  if (!begun || press.does === "drop" || (begun.follows && !press.suit)) return start(press);
  if (begun.rank) return finishCard(begun, press);
  if (press.begins === begun.begins && !begun.digits) page.begun = begun;
  else if (begun.needsSeat) finishWithSeat(begun, press);
  else if (begun.begins === "follow" && (press.follower || press.does === "enter")) follow(press, begun.riders);
  else if (begun.begins === "ten" && press.rank === "T") beginCard(press, begun);
  else if (begun.placing && press.begins === "ten") page.begun = { ...begun, begins: "ten" };
  else if (begun.placing && press.rank && begun.begins !== "ten") beginCard(press, begun);
  else if (begun.begins === "shoe" && press.does === "yes") newShoe(begun);
  else if (begun.begins === "add" && press.adds) unfold(press);
  // A finger that has thought better of it.
  else if (begun.begins === "add" && press.tapped) start(press);
  else if (begun.begins === "anyway" && (press.does || press.begins)) breakTheRules(begun, press);
  else if (begun.begins === "on 21" && press.does) askForSeat(begun, `${press.does} on 21 at`, `${press.says} on 21 at seat`);
  else refuse(`${begun.says} ${press.says}`, begun.begins === "shoe" ? "A new shoe takes N, then Y." : "These keys do not go together.");
}

function start(press) {
  const { rank, begins, does, says } = press;
  const after = entries.ahead().length ? undefined : page.table.seen;
  const follower = press.follower ?? ((questioned() || mayBeFollowed(last)) && ANSWER_KEYS[press.key]);
  if (follower) follow({ ...press, follower }, []);
  else if (rank) beginCard(press, { after });
  else if (begins === "shoe" && pad() === "shoe") newShoe();
  else if (PLACES.includes(begins)) page.begun = { begins, says, after, placing: begins };
  else if (begins) page.begun = { begins, says, after, needsSeat: OFFERS.includes(begins) || begins.endsWith(" at") };
  else if (does) (ON_THE_PAGE[does] ?? record)(press, after);
  else refuse(says, press.suit || says === "C" ? "A suit comes after its rank." : "There is no such key.");
}

// Some of the riders are named one by one, and then Enter. A second tap takes one off; a second key does not.
function follow({ follower = "these", tapped }, named) {
  if (follower === "all" || follower === "nobody") return answer(follower);
  if (follower === "these" && named.length) return answer(named.join(" "));
  const others = named.filter((each) => each !== follower);
  const adds = /\d/.test(follower) && !(tapped && named.includes(follower));
  const riders = adds ? [...others, follower].sort() : others;
  page.begun = { begins: "follow", says: `Riders ${riders.join(" ")}`, riders };
}

function beginCard({ rank }, { after, placing }) {
  const begun = { rank, says: rank, after, placing, at: Date.now() };
  if (rank === "??" || !withSuits()) enterCard(rank, begun);
  else page.begun = begun;
}

function enterCard(card, begun) {
  if (begun.placing === "extra") askForSeat(begun, `card ${card} to`, `Extra ${card} to seat`, "card to");
  else if (begun.placing === "hole") enter({ do: `card ${card} to dealer`, says: `Hole card ${card}` }, begun);
  else if (begun.placing === "to seat") askForSeat(begun, `card ${card} to`, `${card} to seat`, "card to");
  else if (begun.placing === "to dealer") enter({ do: `card ${card} to dealer`, says: `${card} to the dealer` }, begun);
  else enter({ do: `card ${card}`, says: card }, begun);
}

// The seat's number ends the key's name. `lights` is the name by which the server offers it.
function askForSeat({ after }, begins, says, lights = begins) {
  page.begun = { begins, says, lights, after, needsSeat: true };
}

function finishCard(begun, press) {
  if (press.suit) {
    if (begun.follows) entries.change(entries.ahead().at(-1), { says: begun.follows });
    enterCard(begun.rank + press.suit, begun);
  } else if (press.tapped && press.rank === begun.rank && Date.now() - begun.at < AGAIN_MS) {
    page.begun = begun;
  } else if (press.does === "suits") {
    remark(`${begun.rank} had no suit, and was left out.`);
    start(press);
  } else {
    refuse(`${begun.rank} ${press.says}`, `${NO_SUIT} ${needsSuits() ? "A side bet or bonus depends on it." : "W turns suits off."}`);
    // A second rank is a slip for the suit, or the start of the next card. The key after it tells which.
    if (press.rank && press.rank !== "??") page.begun = { rank: press.rank, follows: begun.rank };
  }
}

function finishWithSeat(begun, press) {
  const seat = press.seat ?? (begun.digits ?? "") + (press.digit ?? "");
  if (!seat) return refuse(`${begun.says} ${press.says}`, "It needs the seat's number.");
  // At a table of twelve, a 1 may be the start of 12. Enter or the next key shows that it was not.
  if (press.digit && seat * 10 <= every("[data-for-seat]").length) {
    page.begun = { ...begun, digits: seat };
    return;
  }
  enter({ do: `${begun.begins} ${seat}`, says: `${begun.says} ${seat}` }, begun);
  if (!press.seat && !press.digit && press.does !== "enter") start(press);
}

function breakTheRules(begun, { does, begins, says }) {
  if (begins === "on 21") page.begun = { ...begun, begins, says };
  else if (begins === "extra" || begins === "hole") page.begun = { ...begun, begins, says, placing: begins };
  else if (OFFERS.includes(begins)) askForSeat(begun, `${begins} anyway`, `${says} against the rules`);
  else if (begins) refuse(`${begun.says} ${says}`, "These keys do not go together.");
  else if (does === "move on") enter({ do: does, says }, begun);
  else if (does === "enter" || does === "settle") enter({ do: "settle anyway", says: "Dealer stands here", pad: "bets" }, begun);
  else enter({ do: `${does} anyway`, says: `${says} against the rules` }, begun);
}

function record({ does, says, tapped }) {
  const again = tapped && does !== "undo" && does === last?.do && Date.now() - last.at < AGAIN_MS;
  enter({ do: does, says, again, pad: does === "burn" ? pad() : does.startsWith("settle") ? "bets" : "play" });
}

function refuse(says, problem) {
  entries.add({ says, problem }, page.table.seen);
}

function enter(entry, begun) {
  const soon = last && (entries.ahead().length > 0 || Date.now() - last.at < AGAIN_MS);
  const again = entry.byEnter && soon && /^(enter|deal|settle|shoe)/.test(last.do);
  last = { do: entry.do, at: Date.now() };
  entries.add({ pad: "play", again, ...entry }, begun?.after ?? page.table.seen);
  if (drafts.open === "bets" || entry.draft === "payouts") close();
  if (entry.draft) setDrafts({ [entry.draft]: null });
  // Payouts that came back from a refusal must not turn up in the next round.
  if (entry.deals) setDrafts({ payouts: null });
  if (entry.deals) page.unfolded.clear();
}

function close() {
  setDrafts({ open: null });
  document.activeElement.blur();
}

const bets = () => valuesOf(fieldsOf("bets").filter((field) => !field.disabled));

function deal({ tapped }) {
  const fields = bets();
  const amounts = Object.keys(fields).filter((name) => name.startsWith("bet-") && fields[name]).map((name) => fields[name]);
  page.wager = "bet";
  const byEnter = !tapped && drafts.open !== "bets";
  enter({ do: "deal", says: `Deal ${amounts.join(" · ")}`, fields, deals: true, byEnter, draft: drafts.bets && "bets" });
}

// Shows the first row of that kind that is empty, and lights it for the chips.
function unfold({ adds }) {
  const rows = every(`[data-kind=${adds}]`);
  const row = rows.find((each) => [...each.querySelectorAll(".amount")].every((field) => !field.value)) ?? rows.at(-1);
  page.wager = row.dataset.row;
  page.unfolded.add(row.dataset.row);
  setDrafts({ open: "bets" });
}

function newShoe(begun) {
  enter({ do: "shoe", says: "New shoe", pad: "bets" }, begun);
}

function pay() {
  const fields = valuesOf(fieldsOf("payouts"));
  const amounts = Object.keys(fields).filter((name) => name.startsWith("paid-")).map((name) => fields[name]);
  enter({ do: "settle typed", says: `Paid ${amounts.join(" · ") || "as shown"}`, fields, draft: "payouts", pad: "bets" }, { after: drafts.after });
}

// Between rounds Enter deals. In a round only the table knows whether it is the peek or the settling.
function enterKey(press) {
  const shown = pad();
  if (shown === "payouts") return pay();
  if (shown === "shoe") return newShoe();
  if (drafts.open === "bets" || (shown === "bets" && drafts.bets)) return deal(press);
  const peeks = !entries.ahead().length && page.table.enter === "peek";
  enter({ do: "enter", says: "Enter", fields: nextBets(), deals: shown === "bets", byEnter: true, pad: shown === "bets" || peeks ? "play" : "bets" });
}

// An entry that has not left the page is taken back here, so a slip never reaches the table.
function undo(press) {
  const entry = entries.ahead().at(-1);
  if (!entry || (!entry.problem && (entry.sent || entry.do === "undo"))) return record(press);
  entries.remove(entry);
  giveBack(entry);
  last = null;
}

function cancel() {
  if (drafts.open === "payouts") setDrafts({ payouts: null });
  if (drafts.open) close();
  else drop();
}

function back() {
  if (drafts.open) cancel();
  if (unsureEnter()) entries.change(unsureEnter(), { pad: "play" });
}

function drop() {
  const held = entries.held();
  if (!held.length) return;
  held.forEach((entry) => entries.remove(entry));
  remark(`Not recorded: ${held.map((entry) => entry.says).join(", ")}.`);
}

// The first time, new entries go ahead of the held ones. The second time, those follow.
function mend() {
  const [stop, next] = entries.held();
  if (!stop || stop.asks) return;
  if (next && !stop.mending) return entries.change(stop, { mending: true });
  if (next) entries.change(next, { after: undefined });
  entries.remove(stop, page.table.seen);
}

function adopt() {
  for (const [count, entry] of entries.ofOthers().entries()) {
    entries.add({ ...entry, sent: false, after: count ? undefined : entry.after });
    entries.remove(entry);
  }
}

const ON_THE_PAGE = {
  enter: enterKey,
  deal,
  pay,
  undo,
  cancel,
  back,
  drop,
  mend,
  adopt,
  yes: ({ says }) => refuse(says, "There is no question to answer."),
  discard: () => entries.ofOthers().forEach((entry) => entries.remove(entry)),
  bets: () => setDrafts({ open: "bets" }),
  payouts: (_, after) => setDrafts({ open: "payouts", after }),
  "last bets": () => setDrafts({ bets: null }),
  suits: () => localStorage.setItem("pitbook-suits", withSuits() && !needsSuits() ? "off" : "on"),
};

// A field was changed. That answers a refusal of the same fields, if nothing is held behind it.
export function keepFields(name) {
  setDrafts({ [name]: valuesOf(fieldsOf(name)), open: name });
  const held = entries.held();
  if (held.length === 1 && (name === "bets" ? held[0].deals : held[0].draft === name)) entries.remove(held[0]);
}

export function addChip({ place, chip }) {
  const field = find(`[name="${page.wager}-${place}"]`);
  const now = field.value.trim();
  if (field.disabled) return remark(`The banker sits at seat ${place}, so it takes no bet.`);
  if (chip && !/^\d*(\.\d\d?)?$/.test(now)) return remark(`A chip cannot be added to "${now}". Clear it first.`);
  field.value = chip && Math.round(now * 100 + chip * 100) / 100;
  if (!chip && page.wager === "bet") every(`#bets .amount[data-place="${place}"]`).forEach((each) => (each.value = ""));
  if (!chip && ["bet", "coupon"].includes(page.wager)) find(`[name=if-pushed-${place}]`).value = "";
  keepFields("bets");
}
