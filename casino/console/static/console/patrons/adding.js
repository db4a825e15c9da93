// The dialog that adds a patron over the form in hand. The server makes its form, with the token that records it once.

import { element } from "../element.js";
import { addresses, ask, cardOf } from "./asking.js";

// The second tap of a double tap must not land on what the first one brought up, or laid bare.
const DOUBLE_TAP_MS = 400;

// It gives the patron's card, or null if the dialog is closed without one.
export function addPatron(typed) {
  const dialog = element("dialog", { className: "adding", ariaLabel: "Add a patron" });
  const problem = element("p", { className: "notice error", role: "alert" });
  let card = null;
  let busy = false;
  let shownAt = performance.now();

  function show(html) {
    dialog.innerHTML = html;
    shownAt = performance.now();
    dialog.querySelector(".wrong :is(input, textarea), .question input:not(:checked)")?.focus();
  }

  async function attempt(work, advice) {
    if (busy) return;
    busy = true;
    try {
      await work();
    } catch (error) {
      problem.textContent = `${error.message} ${advice}`;
      dialog.querySelector(".buttons").before(problem);
      problem.scrollIntoView({ block: "nearest" });
    }
    busy = false;
  }

  async function finish(asking) {
    const [answer] = await Promise.all([asking, new Promise((done) => setTimeout(done, DOUBLE_TAP_MS))]);
    if (answer.html) return show(answer.html);
    card = answer.card;
    dialog.close();
  }

  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    const sent = new FormData(event.target);
    attempt(() => finish(ask(addresses.add, sent)), "Send it again: the patron is added only once.");
  });

  dialog.addEventListener("click", (event) => {
    if (event.detail > 1 && performance.now() - shownAt < DOUBLE_TAP_MS) return event.preventDefault();
    if (event.target.closest("[data-close]")) dialog.close();
    const other = event.target.closest("[data-give-card]")?.dataset;
    if (!other) return;
    const asking = () => cardOf({ card: other.card, give_card: other.giveCard }).then((card) => ({ card }));
    attempt(() => finish(asking()), "Try again.");
  });

  // It opens at once, so that what is typed meanwhile cannot reach the form behind it.
  const cancel = element("button", { type: "button" }, "Cancel");
  cancel.dataset.close = "";
  dialog.append(element("h2", { tabIndex: -1 }, "Add a patron"), element("p", { className: "buttons" }, cancel));
  document.body.append(dialog);
  dialog.showModal();
  attempt(async () => {
    show((await ask(addresses.add)).html);
    dialog.querySelector(/\d/.test(typed) ? "[name=cards]" : "[name=name]").value = typed;
    dialog.querySelector("[name=name]").focus();
  }, "No patron can be added now. Enter their card as it is, and add them later: it will count for them.");

  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(card);
    });
  });
}
