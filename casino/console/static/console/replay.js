// Steps through a round. The server drew every picture of the table, so this only swaps them.

const PACE_MS = 900;
const lines = [...document.querySelectorAll("#events a")];
const pictures = document.querySelectorAll("main > template");
const screen = document.getElementById("picture");
const playButton = document.querySelector("[data-go=play]");
const last = lines.length - 1;
let current = last;
let timer = null;

function show(index) {
  lines[current].removeAttribute("aria-current");
  lines[current].tabIndex = -1;
  current = Math.min(Math.max(index, 0), last);
  const line = lines[current];
  line.setAttribute("aria-current", "step");
  line.tabIndex = 0;
  screen.replaceChildren(screen.firstElementChild, pictures[line.dataset.picture].content.cloneNode(true));
  document.querySelector("#caption b").textContent = line.querySelector(".what").textContent;
  document.querySelector("#caption .hint").textContent = line.dataset.caption;
  // Only the list scrolls: the table must stay in sight.
  const list = line.closest("ol");
  list.scrollTop = line.offsetTop - (list.clientHeight - line.offsetHeight) / 2;
  if (list.contains(document.activeElement)) line.focus({ preventScroll: true });
}

function move(index) {
  show(index);
  history.replaceState(null, "", lines[current].hash);
}

function pause() {
  clearInterval(timer);
  timer = null;
  playButton.textContent = "Play";
}

function play() {
  if (current === last) move(0);
  playButton.textContent = "Pause";
  timer = setInterval(() => {
    move(current + 1);
    if (current === last) pause();
  }, PACE_MS);
}

function go(where) {
  const wasPlaying = timer !== null;
  pause();
  if (where !== "play") move({ first: 0, back: current - 1, forward: current + 1, last }[where]);
  else if (!wasPlaying) play();
}

function followAddress() {
  const index = lines.findIndex((line) => line.hash === location.hash);
  show(index < 0 ? last : index);
}

async function share(button) {
  try {
    await navigator.clipboard.writeText(location.href);
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = "Copy link"), 2000);
  } catch {
    // A browser has no clipboard for a page served over plain HTTP.
    document.getElementById("share").hidden = false;
    const link = document.getElementById("link");
    link.value = location.href;
    link.select();
  }
}

const KEYS = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last", " ": "play" };

function onKey(event) {
  if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey || event.target.closest("input")) return;
  if (event.key === " " && event.target.closest("button, summary")) return;
  event.preventDefault();
  go(KEYS[event.key]);
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-share], [data-go], #events a");
  if (!control) return;
  event.preventDefault();
  if (control.matches("[data-share]")) return share(control);
  if (control.dataset.go) return go(control.dataset.go);
  pause();
  move(lines.indexOf(control));
});

if (lines.length) {
  // The finished table holds the space open, and is what prints.
  screen.firstElementChild.classList.add("spacer");
  for (const line of lines) line.tabIndex = -1;
  followAddress();
  window.addEventListener("hashchange", followAddress);
  document.addEventListener("keydown", onKey);
}
