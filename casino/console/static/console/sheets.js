// Choosing a sheet: refuse one that is too large before it is sent, and keep it chosen under its preview.

const file = document.querySelector("[data-most-bytes]");
const importing = document.getElementById("import");

file.required = true;
file.addEventListener("change", () => {
  file.setCustomValidity(file.files[0]?.size > Number(file.dataset.mostBytes) ? file.dataset.tooLarge : "");
  if (file.files.length) file.reportValidity();
});

// A preview is of one file and one reading of its dates and payouts.
importing?.addEventListener("change", () => document.getElementById("outcome").replaceChildren());
importing?.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.xhr.status === 422) Object.assign(detail, { shouldSwap: true, isError: false });
});
importing?.addEventListener("htmx:afterRequest", ({ detail }) => {
  const answered = [200, 401, 422].includes(detail.xhr.status);
  // The file and its preview stay, so that the same button can be pressed again.
  const busy = detail.xhr.status === 503;
  document.getElementById("busy").hidden = !busy;
  document.getElementById("unanswered").hidden = answered || busy;
  if (busy) return;
  // A browser will not send a file that was saved again after it was chosen.
  if (!answered || document.getElementById("bad-rows")) file.value = "";
  document.getElementById("outcome").focus();
});
