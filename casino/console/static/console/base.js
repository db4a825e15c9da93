// What every page has: chip totals, the first field in focus, printing, and word of a lost connection.

function cents(text) {
  const [, whole, fraction = ""] = /^(\d+)(?:\.(\d{1,2}))?$/.exec(text.trim()) ?? [null, "0"];
  return Number(whole) * 100 + Number(fraction.padEnd(2, "0"));
}

function addUpChips(count) {
  let total = 0;
  for (const input of count.querySelectorAll("[data-denomination]")) {
    total += cents(input.dataset.denomination || input.previousElementSibling.value) * (Number(input.value) || 0);
  }
  count.querySelector("output").value = (total / 100).toLocaleString("en-US", { minimumFractionDigits: 2 });
}

document.querySelectorAll("[data-chip-count]").forEach(addUpChips);
document.addEventListener("input", ({ target }) => {
  const count = target.closest("[data-chip-count]");
  if (count) addUpChips(count);
});

const FIELD = ":is(input:not([type=hidden]), select, textarea)";
(document.querySelector(`:is(.wrong, .question) ${FIELD}`) ?? document.querySelector(`form.narrow ${FIELD}`))?.focus();

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) window.print();
});

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  document.getElementById("offline").hidden = detail.xhr.status > 0 && detail.xhr.status < 500;
});
// A refresh must not take the keyboard's place in the page away.
document.addEventListener("htmx:beforeSwap", (event) => {
  const { target, requestConfig } = event.detail;
  if (requestConfig?.headers["X-Poll"] && target.querySelector(":focus-visible:not([id])")) event.preventDefault();
});
