// The table's page starts here: it hands each key, tap and change of a field to the reading, then draws and sends.

import { SLOW_MS, draw } from "./drawing.js";
import { drafts, entries, every, fieldsOf, find, live, page, remark, setDrafts } from "./page.js";
import { addChip, keepFields, pressOfButton, pressOfKey, take } from "./reading.js";
import { follow, send } from "./sending.js";

// No finger taps twice on purpose this fast; nor, a little slower, on a key that has just appeared under it.
const BOUNCE_MS = 120;
const NEW_KEY_MS = 350;
const SAME_PLACE_PX = 16;

let lastTap = null;

function handle(press) {
  take(press);
  draw();
  if (press.does && press.does === drafts.open) typeIn(fieldsOf(drafts.open));
  // After a tap the chips are at hand, and a tablet's keyboard would cover them.
  if (press.adds && !press.tapped) typeIn(every(`[data-row=${page.wager}] .amount`));
  send();
  setTimeout(draw, SLOW_MS);
}

function typeIn(fields) {
  const field = fields.find((each) => !each.disabled && each.offsetParent);
  field?.focus();
  field?.select();
}

function bounced(event, button) {
  const [before, tap] = [lastTap, { at: event.timeStamp, x: event.clientX, y: event.clientY, button, says: button.textContent }];
  lastTap = tap;
  if (!before || !event.detail || Math.hypot(tap.x - before.x, tap.y - before.y) > SAME_PLACE_PX) return false;
  if (button !== before.button || tap.says !== before.says) return tap.at - before.at < NEW_KEY_MS;
  return tap.at - before.at < BOUNCE_MS && !("chip" in button.dataset);
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (document.querySelector("dialog[open]")) return;
  if (!find("#keys") && (key !== "Escape" || !entries.held().length)) return;
  // No amount has a plus, so there it is still a key.
  if (key === "+" && target.matches("#bets .amount")) target.blur();
  else if (target.matches("input, select")) {
    if (key !== "Enter" && key !== "Escape") return;
  } else if (target.closest("a, button, summary") && (key === "Enter" || key === " ")) return;
  if (key.length > 1 && !["Enter", "Backspace", "Escape"].includes(key)) return;
  event.preventDefault();
  if (event.repeat) return;
  if (key === "Escape") handle({ does: "cancel" });
  else handle(pressOfKey(key === " " ? "Enter" : key.length > 1 ? key : key.toLowerCase()));
});

live.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  button.blur();
  if (bounced(event, button)) remark("A double tap counted as one.");
  else if ("chip" in button.dataset) addChip(button.dataset);
  else if (button.dataset.wager) page.wager = button.dataset.wager;
  else return handle(pressOfButton(button));
  draw();
});

live.addEventListener("input", ({ target }) => {
  keepFields(target.closest("#bets, #payouts").id);
  draw();
});

live.addEventListener("focusin", ({ target }) => {
  if (!target.matches("#bets :is(input, select)")) return;
  if (page.begun?.begins === "add") page.begun = null;
  page.wager = target.closest(".wager")?.querySelector("[data-wager]")?.dataset.wager ?? page.wager;
  setDrafts({ open: "bets" });
  draw();
});

window.addEventListener("beforeunload", (event) => {
  if (!page.leaving && entries.all().some((entry) => !entry.waits)) event.preventDefault();
});

document.getElementById("offline").textContent = "No connection. Carry on: each key is kept, and sent once when it is back.";
draw();
follow();
