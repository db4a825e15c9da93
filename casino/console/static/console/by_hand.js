// A whole round, typed hand by hand: a seat's riders appear one at a time, each with the decisions that it could follow.

const form = document.querySelector(".by-hand");
const isUsed = (part) =>
  part.querySelector(".wrong") || [...part.querySelectorAll("[name]")].some((field) => (field.type === "checkbox" ? field.checked : field.value));

// A box is named as in `3-rider1-follows`, and its value is a move, a hand and which of that hand's doubles.
function wasDecided(box) {
  const typed = (name) => form.elements[`${box.name.split("-")[0]}-${name}`].value.trim();
  const [move, hand, turn] = box.value.split(" ");
  if (move === "insure") return typed("insurance");
  if (move === "split") return typed(`cards${hand}`);
  return typed(`play${hand}`).split(" ").filter((each) => each === move).length >= turn;
}

function showRiders(seat) {
  const riders = [...seat.querySelectorAll(".rider")];
  const lastUsed = riders.findLastIndex(isUsed);
  riders.forEach((rider, place) => {
    rider.hidden = place > lastUsed + 1;
    rider.classList.toggle("unused", place > lastUsed);
    const follows = rider.querySelector(".follows");
    for (const box of follows.elements) box.parentElement.hidden = !box.checked && !wasDecided(box);
    follows.hidden = !follows.querySelector("label:not([hidden]), .error");
  });
}

for (const seat of form.querySelectorAll(".place")) {
  seat.addEventListener("input", () => showRiders(seat));
  showRiders(seat);
}
