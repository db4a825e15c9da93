// Prints the page in the largest type that fits one sheet, of Letter or of A4.

// In CSS pixels, within margins of 11 mm: the width of A4 and the height of Letter, less a little for rounding.
const SHEET = { width: 710, height: 955 };
const TYPE_SIZES = [10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5];

// When `beforeprint` fires the page is still laid out for the screen, so it is given the styles of paper meanwhile.
function onPaper(measure) {
  const media = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]).flatMap((rule) => rule.media ?? []);
  const queries = media.map((each) => each.mediaText);
  const { scrollX, scrollY } = window;
  for (const each of media) each.mediaText = each.mediaText.replace("screen", "speech").replace("print", "all");
  document.body.style.width = `${SHEET.width}px`;
  const measured = measure();
  document.body.style.width = "";
  media.forEach((each, place) => (each.mediaText = queries[place]));
  window.scrollTo(scrollX, scrollY);
  return measured;
}

function setType(size) {
  document.documentElement.style.setProperty("--print-type", `${size}px`);
}

function fitsIn(size) {
  setType(size);
  return document.querySelector("main").offsetHeight <= SHEET.height;
}

window.addEventListener("beforeprint", () => {
  // What needs a second sheet anyway may as well be easy to read.
  setType(onPaper(() => TYPE_SIZES.find(fitsIn)) ?? 9);
});
