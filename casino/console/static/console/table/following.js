// Who follows a double, a split, insurance or even money. The table asks if the hand has riders, and holds the
// entry until it is told. The answer may also be given at once, before the table has asked or while it is out of reach.

import { entries, page, remark, ridersBySeat } from "./page.js";

export const ANSWER_KEYS = { y: "all", n: "nobody", l: "some" };

const mostRiders = () => Math.max(0, ...Object.values(ridersBySeat()));

export const mayBeFollowed = (entry) => /^(double|split|insure|even_money)/.test(entry?.do) && mostRiders() > 0;

// The entry that an answer is for: the one that the table asks about, or else the latest.
export function questioned() {
  const [stop] = entries.held();
  if (stop?.asks) return stop;
  const entry = entries.ahead().at(-1);
  return mayBeFollowed(entry) && !entry.problem && !entry.followers ? entry : null;
}

// Their labels by number. Until the table has asked, the page does not know whose hand it is.
export function ridersOf(entry) {
  const unnamed = Array.from({ length: mostRiders() }, (_, count) => [count + 1, `Rider ${count + 1}`]);
  return (entry.asks && page.table.riders[entry.do]) || Object.fromEntries(unnamed);
}

// `followers` is "all", "nobody" or numbers such as "1 3".
export function answer(followers) {
  const entry = questioned();
  if (!entry) return remark("No question about riders is open.");
  const who = /\d/.test(followers) ? `rider ${followers.replaceAll(" ", " and ")}` : followers;
  entries.change(entry, { followers, says: `${entry.says}, followed by ${who}`, problem: undefined, asks: false });
}

// The table has recorded nothing, so the entry may go again with its answer.
export function putQuestion(entry, question) {
  const { followers } = entries.all().find(({ token }) => token === entry.token) ?? {};
  entries.change(entry, followers ? { sent: false } : { sent: false, asks: true, problem: question });
}
