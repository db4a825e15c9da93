// Tapping a free seat opens the form that seats a player, and tapping an amount fills in the average bet.

const DOUBLE_TAP = { ms: 400, pixels: 16 };
const seating = document.getElementById("seating");

// A first tap opens a form or a page, whose buttons the second tap of a double one would press.
function isSecondTap({ detail, screenX: x, screenY: y }) {
  if (!detail) return false;
  const last = JSON.parse(sessionStorage.pitbookSeatTap ?? "null");
  return last && Date.now() - last.at < DOUBLE_TAP.ms && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels;
}

function markChosen() {
  for (const seat of document.querySelectorAll("[data-seat]")) {
    const chosen = !seating.hidden && seat.dataset.seat === seating.elements.seat.value;
    if (chosen) seat.setAttribute("aria-current", "true");
    else seat.removeAttribute("aria-current");
  }
  for (const preset of document.querySelectorAll("[data-bet]")) {
    preset.setAttribute("aria-pressed", preset.dataset.bet === preset.form.elements.average_bet.value);
  }
}

function fill(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function onTap(event) {
  if (isSecondTap(event)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const { target, screenX: x, screenY: y } = event;
  if (target.closest(".places a")) sessionStorage.pitbookSeatTap = JSON.stringify({ x, y, at: Date.now() });
  const [seat, preset] = [target.closest("[data-seat]"), target.closest("[data-bet]")];
  if (seat) {
    event.preventDefault();
    seating.hidden = false;
    // Without an event: a seat alone is not worth keeping as a draft.
    seating.elements.seat.value = seat.dataset.seat;
    // Within the tap, or a tablet would not bring up its keyboard.
    seating.elements.player.focus();
    markChosen();
  } else if (preset) {
    fill(preset.form.elements.average_bet, preset.dataset.bet);
  }
}

document.addEventListener("click", onTap, { capture: true });
// The second tap must not take the keyboard away either.
document.addEventListener("mousedown", (event) => isSecondTap(event) && event.preventDefault(), { capture: true });
// A kept draft is filled in with the same event, and must be seen.
seating?.addEventListener("input", () => (seating.hidden = false));
for (const type of ["input", "htmx:afterSettle"]) document.addEventListener(type, markChosen);
markChosen();
