// Marks the sentences that the last edit changed, and brings the first into view: the sign may be long.

const preview = document.getElementById("preview");
const sentences = () => [...preview.querySelectorAll("li")];
let before = sentences().map((line) => line.textContent);

preview.addEventListener("htmx:afterSwap", () => {
  const lines = sentences();
  const changed = lines.filter((line) => !before.includes(line.textContent));
  changed.forEach((line) => line.classList.add("changed"));
  if (changed.length) preview.parentElement.scrollTop = changed[0].offsetTop - preview.parentElement.clientHeight / 2;
  if (lines.length) before = lines.map((line) => line.textContent);
});
