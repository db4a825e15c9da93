// The one list of matches, shown at whichever player's field is in use. The focus stays in the field.

import { element } from "../element.js";

// A tap this soon after the list changed was aimed at what stood there before.
const NEW_LIST_MS = 300;
const NARROWEST_PX = 320;
const GAP_PX = 4;

const options = element("div", { id: "patron-matches", role: "listbox", ariaLabel: "Patrons" });
const box = element("div", { className: "matches" });

let choices = [];
let active = -1;
let shown = { at: 0, text: "" };
let field = null;

export const isOpenAt = (input) => field === input;
export const movedTo = () => choices[active];

// Each choice has `parts` to show and `take` to call. `notes` stand above them.
export function open(input, offered, notes) {
  const kept = isOpenAt(input) ? options.children[active]?.textContent : undefined;
  if (!isOpenAt(input)) close();
  [field, choices] = [input, offered];
  options.replaceChildren(
    ...choices.map(({ parts, className = "" }, place) => element("div", { id: `patron-match-${place}`, role: "option", className }, ...parts)),
  );
  box.replaceChildren(...notes, options);
  box.classList.toggle("slim", !notes.length && choices.every(({ className }) => className === "add"));
  if (box.textContent !== shown.text) shown = { at: performance.now(), text: box.textContent };
  // All that lies outside an open dialog is out of reach.
  (input.closest("dialog") ?? document.body).append(box);
  input.setAttribute("aria-controls", options.id);
  input.ariaExpanded = "true";
  place();
  light([...options.children].findIndex((option) => option.textContent === kept));
}

export function close() {
  if (!field) return;
  light(-1);
  field.ariaExpanded = "false";
  box.remove();
  [field, choices, shown] = [null, [], { at: 0, text: "" }];
}

export function closeIfOrphaned() {
  if (!field?.isConnected) close();
}

// Past either end it is back in the field, on what was typed.
export function move(step) {
  light(((active + 1 + step + choices.length + 1) % (choices.length + 1)) - 1);
}

export function light(place) {
  active = place;
  [...options.children].forEach((option, each) => (option.ariaSelected = String(each === place)));
  const option = options.children[place];
  if (option) field.setAttribute("aria-activedescendant", option.id);
  else field?.removeAttribute("aria-activedescendant");
  option?.scrollIntoView({ block: "nearest" });
}

// Below the field, unless a tablet's keyboard leaves more room above.
function place() {
  if (!field) return;
  const at = field.getBoundingClientRect();
  const slim = box.matches(".slim");
  Object.assign(box.style, { width: slim ? "" : `${Math.max(at.width, NARROWEST_PX)}px`, maxHeight: "", left: 0 });
  if (slim && placeAside(at)) return;
  const { offsetWidth: width, offsetHeight: height } = box;
  const above = at.top - visualViewport.offsetTop - 2 * GAP_PX;
  const below = visualViewport.offsetTop + visualViewport.height - at.bottom - 2 * GAP_PX;
  const up = height > below && above > below;
  const left = Math.min(at.left, document.documentElement.clientWidth - width - GAP_PX);
  const top = up ? at.top - GAP_PX - Math.min(height, above) : at.bottom + GAP_PX;
  Object.assign(box.style, { left: `${Math.max(left, GAP_PX)}px`, top: `${top}px`, maxHeight: `${up ? above : below}px` });
}

// A lone "Add" comes with every card that is not on file, so it must not lie over what is tapped next.
// It goes where the page has a spot for it, or else into the end of a wide field.
function placeAside(at) {
  const spot = field.closest(":has(> [data-add-here])")?.querySelector("[data-add-here]").getBoundingClientRect();
  if (!spot && at.width < 3 * box.offsetWidth) return false;
  if (spot) box.style.width = `${spot.width}px`;
  const left = spot?.left ?? at.right - box.offsetWidth - 1;
  Object.assign(box.style, { left: `${left}px`, top: `${at.top + (at.height - box.offsetHeight) / 2}px` });
  return true;
}

box.addEventListener("mousedown", (event) => event.preventDefault());
box.addEventListener("click", ({ target }) => {
  if (performance.now() - shown.at < NEW_LIST_MS) return;
  choices[[...options.children].indexOf(target.closest("[role=option]"))]?.take();
});
document.addEventListener("scroll", ({ target }) => target !== box && place(), { capture: true, passive: true });
visualViewport.addEventListener("resize", place);
