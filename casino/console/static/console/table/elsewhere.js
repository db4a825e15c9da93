// On every page but their table's own: word of entries that are not recorded, since only that page sends them.

import { everyEntry } from "./entries.js";

const here = document.getElementById("live")?.dataset.table;
const waiting = everyEntry().filter((entry) => entry.table !== here && !entry.waits);

for (const table of new Set(waiting.map((entry) => entry.table))) {
  const count = waiting.filter((entry) => entry.table === table).length;
  const link = Object.assign(document.createElement("a"), { href: `/floor/${encodeURIComponent(table)}?cards`, textContent: `Open ${table}` });
  const notice = Object.assign(document.createElement("p"), { className: "notice error", role: "alert" });
  notice.append(`${count === 1 ? "A key" : `${count} keys`} entered at ${table} in this browser ${count === 1 ? "is" : "are"} not on record. `, link);
  document.getElementById("main").prepend(notice);
}
