// The entries that a table has not confirmed yet, in the order they were made. Each has its own place in the
// browser's storage, so they outlive the tab and the sign-in, and two tabs never write over each other's.
//
// An entry is one whole thing to record:
//   do, fields   the key's name, and the bets or payouts that go with it
//   says         how it is shown
//   token        the server records a token once
//   after        the last journal record that it follows; the answer to each entry gives it for the next
//   sent         it may have reached the server
//   followers    which riders do the same. With `asks`, its problem is that the table wants to know.
//   again        it repeats the entry before it, too soon to be surely meant
//   problem      why it cannot be recorded. It holds back all behind it, and `mending` lets new entries go ahead.

const PREFIX = "pitbook-entry ";

export function everyEntry() {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
  return names.map((name) => JSON.parse(localStorage.getItem(name))).filter(Boolean).sort((a, b) => a.place - b.place);
}

export function save(entry) {
  localStorage.setItem(PREFIX + entry.token, JSON.stringify(entry));
}

export function forget(entry) {
  localStorage.removeItem(PREFIX + entry.token);
}

// One person's entries at one table.
export class Entries {
  constructor(owner) {
    this.owner = owner;
  }

  all() {
    return everyEntry().filter(({ table, by }) => table === this.owner.table && by === this.owner.by);
  }

  ofOthers() {
    return everyEntry().filter(({ table, by, waits }) => table === this.owner.table && by !== this.owner.by && !waits);
  }

  // The first entry with a problem, and all behind it.
  held() {
    const all = this.all();
    const stop = all.findIndex((entry) => entry.problem);
    return stop < 0 ? [] : all.slice(stop);
  }

  // Those that a new entry would follow.
  ahead() {
    const all = this.all();
    const stop = all.findIndex((entry) => entry.problem);
    return all[stop]?.mending ? all.slice(0, stop) : all;
  }

  add(entry, seen) {
    const ahead = this.ahead();
    const place = (ahead.at(-1)?.place ?? 0) + 1;
    this.all().slice(ahead.length).forEach((later, count) => save({ ...later, place: place + count + 1 }));
    // Not randomUUID, which a page served over plain HTTP does not have.
    const token = `page-${crypto.getRandomValues(new Uint32Array(4)).join("-")}`;
    save({ at: Date.now(), after: ahead.length ? undefined : seen, ...entry, ...this.owner, token, place });
  }

  change(entry, changes) {
    const now = this.all().find(({ token }) => token === entry.token);
    if (now) save({ ...now, ...changes });
  }

  // If it was the first, the next one follows the record `after`.
  remove(entry, after) {
    const [first, second] = this.all();
    if (second && first.token === entry.token) save({ after: after ?? first.after, ...second });
    forget(entry);
  }
}
