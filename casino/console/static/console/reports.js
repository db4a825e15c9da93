// Choosing a report: show only the fields that the chosen kind takes.

const kinds = document.querySelector(".kinds");

function showParameters() {
  const takes = kinds.querySelector(":checked")?.dataset.takes.split(" ") ?? [];
  for (const field of document.querySelectorAll("#parameters .field")) {
    field.hidden = !takes.includes(field.querySelector("input").name);
  }
}

showParameters();
kinds.addEventListener("change", showParameters);
// Going back to the page restores the choice without a change event.
window.addEventListener("pageshow", showParameters);
