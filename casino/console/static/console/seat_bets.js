// A row of bets for each seat: More unfolds its side bets and riders, and Empty clears it when its player leaves.

const fieldsOf = (part) => [...part.querySelectorAll("[name]")];

// One empty rider is shown at a time.
function showRiders(seat) {
  const riders = [...seat.querySelectorAll(".rider")];
  const lastUsed = riders.findLastIndex((rider) => rider.querySelector(".wrong") || fieldsOf(rider).some((field) => field.value));
  riders.forEach((rider, place) => (rider.hidden = place > lastUsed + 1));
}

function unfold(seat, open) {
  seat.querySelector(".folded").hidden = !open;
  seat.querySelector("[data-unfold]").setAttribute("aria-expanded", open);
}

function empty(seat) {
  for (const field of fieldsOf(seat)) {
    field.value = "";
    // For the picker and the kept draft.
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

for (const seat of document.querySelectorAll(".seat-line")) {
  seat.querySelector("[data-unfold]").addEventListener("click", () => unfold(seat, seat.querySelector(".folded").hidden));
  seat.querySelector("[data-empty]").addEventListener("click", () => empty(seat));
  seat.addEventListener("input", ({ target }) => {
    // A draft that is put back must not fill a field out of sight.
    if (target.value && target.closest(".folded")) unfold(seat, true);
    showRiders(seat);
  });
  showRiders(seat);
}
