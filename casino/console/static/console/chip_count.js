// The total under a count of chips. It reads the fields by the server's own patterns, and shows no total that would
// not be saved.

function digitsOf(text, pattern) {
  return new RegExp(`^(?:${pattern})$`).test(text) ? text.replace(/[^0-9.]/g, "") : null;
}

// In cents, or null if the row cannot be read.
function worthOf(input, patterns) {
  const listed = input.dataset.denomination;
  const typed = [listed || input.previousElementSibling.value.trim(), input.value.trim()];
  if (!typed[1] && (listed || !typed[0])) return 0n;
  const denomination = digitsOf(typed[0], patterns.denominationPattern);
  const count = digitsOf(typed[1], patterns.countPattern);
  if (!Number(denomination) || count === null) return null;
  const [whole, fraction = ""] = denomination.split(".");
  return BigInt(whole + fraction.padEnd(2, "0")) * BigInt(count);
}

function addUp(chips) {
  let total = 0n;
  for (const input of chips.querySelectorAll("[data-denomination]")) {
    const worth = worthOf(input, chips.dataset);
    input.parentElement.classList.toggle("unread", worth === null);
    total = total === null || worth === null ? null : total + worth;
  }
  chips.querySelector("output").value =
    total === null ? "—" : `${(total / 100n).toLocaleString("en-US")}.${String(total % 100n).padStart(2, "0")}`;
}

// Going back to a page fills its fields in again without an input event.
const addUpAll = () => document.querySelectorAll("[data-chip-count]").forEach(addUp);
addUpAll();
window.addEventListener("pageshow", addUpAll);
document.addEventListener("input", addUpAll);
