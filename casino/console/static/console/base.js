// What every page has: the first field in focus, printing, staying signed in, and word of a lost connection.

// A block, since the scripts of a page share their top-level names.
{
  const FIELD = ":is(input:not([type=hidden]), select, textarea)";
  const REPORT_EVERY_MS = 20_000;
  const DOUBLE_TAP_MS = 3000;
  const { account, stillHere } = document.body.dataset;

  const firstFault = document.querySelector(`.wrong ${FIELD}, .question input:not(:checked)`);
  const firstField = document.querySelector(`form.narrow ${FIELD}`);
  // A tablet's keyboard would cover the amounts that are there to be tapped.
  const isTapped = firstField?.matches(".presets + input") && matchMedia("(pointer: coarse)").matches;
  (firstFault ?? (isTapped ? null : firstField))?.focus();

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

  let reportedAt = performance.now();
  let nextReport = null;
  let reachable = true;

  async function reportActivity() {
    reportedAt = performance.now();
    nextReport = null;
    try {
      const answer = await fetch(stillHere, { redirect: "manual", signal: AbortSignal.timeout(10_000) });
      reachable = answer.status < 500;
      if (reachable) document.getElementById("signed-out").hidden = answer.ok && (await answer.json()).account === account;
    } catch {
      reachable = false;
    }
    if (reachable) document.getElementById("unsent")?.remove();
  }

  // Never at once: a tap that leaves the page would have two requests save the session at the same time.
  function noteActivity() {
    nextReport ??= setTimeout(reportActivity, Math.max(1000, reportedAt + REPORT_EVERY_MS - performance.now()));
  }

  if (account) {
    for (const type of ["keydown", "input", "pointerdown", "wheel"]) {
      document.addEventListener(type, noteActivity, { capture: true, passive: true });
    }
  }

  // Without a connection the browser would put its own error in the form's place.
  async function sendIfReachable(form, button) {
    await reportActivity();
    if (reachable) {
      maySend = form;
      form.requestSubmit(button);
    } else if (!document.getElementById("unsent")) {
      const notice = Object.assign(document.createElement("p"), { id: "unsent", className: "banner", role: "alert" });
      notice.textContent = "Not recorded: there is no connection. What you typed is kept. Send it again in a moment.";
      document.getElementById("main").before(notice);
    }
  }

  let maySend = null;
  let sentAt = -Infinity;

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
    if (performance.now() - sentAt < DOUBLE_TAP_MS) {
      event.preventDefault();
    } else if (account && maySend !== form && !(reachable && navigator.onLine)) {
      event.preventDefault();
      sendIfReachable(form, event.submitter);
    } else {
      sentAt = performance.now();
      clearTimeout(nextReport);
      nextReport = null;
    }
    maySend = null;
  });
}
