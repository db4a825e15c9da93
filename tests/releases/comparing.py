"""Say what today's snapshot has broken of an earlier one. Additions break nothing.

A snapshot maps each place, such as "rules > decks", to its facts:

- `required`: whoever calls or stores must give it. Under an `output`, it says that a reader always gets it.
- `accepts`: its types and values, which may only grow. "any" holds them all.
- `limits`: its bounds, which may only widen.
- `format`: how its text is written, such as a date. Only what is sent in or stored may drop it.
- `sampled`: it was taken from records that had no type, so only their keys are known.
- Any other fact must stay as it is.
"""

STEP = " > "
# Each limit, and whether its new value lets through all that the old one did.
WIDENED = {
    **dict.fromkeys(("minimum", "exclusiveMinimum", "minLength", "minItems"), lambda then, now: now <= then),
    **dict.fromkeys(
        ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"),
        lambda then, now: now >= then,
    ),
    "pattern": lambda then, now: True,  # two patterns cannot be compared, but a first one narrows
}


def breaks(then, now):
    found = []
    for place, facts in then.items():
        parent = parent_of(place)
        if place in now:
            found += [f"{place} {change}" for change in _changes(facts, now[place], then.get(parent, {}))]
        elif parent in now or parent not in then:  # what went with its parent is not said again
            found.append(f"{place} is gone")
    for place, facts in now.items():
        if place not in then and facts.get("required") and _had_to_be_complete(then, parent_of(place)):
            found.append(f"{place} is new, and is required")
    return found


def additions(then, now):
    """The fields and values that are new, which a reader made for the earlier snapshot would not know."""
    found = []
    for place, facts in now.items():
        parent = parent_of(place)
        if place not in then:
            if not parent or (parent in then and not then.get(parent_of(parent), {}).get("sampled")):
                found.append(f"{place} is new")
        elif known := then[place].get("accepts"):
            found += [
                f"{place} has gained {each}" for each in facts.get("accepts", ()) if not _holds(known, each)
            ]
    return found


def _had_to_be_complete(then, place):
    """Whether callers filled this place in, and the snapshot knows all that they had to give."""
    inside_a_sample = then.get(parent_of(place), {}).get("sampled")
    return place in then and not then[place].get("output") and not inside_a_sample


def parent_of(place):
    return place.rpartition(STEP)[0]


def _changes(then, now, parent):
    if parent.get("output"):
        if then.get("required") and not now.get("required"):
            yield "may now be left out"
    else:
        if now.get("required") and not then.get("required"):
            yield "is now required"
        if not (parent.get("sampled") or then.get("sampled")):
            yield from _narrowed_limits(then.get("limits", {}), now.get("limits", {}))
    if lost := [each for each in then.get("accepts", ()) if not _holds(now.get("accepts", ()), each)]:
        yield f"has lost {', '.join(lost)}"
    for name in sorted(then.keys() - {"required", "accepts", "limits", "output", "sampled"}):
        widened = name == "format" and name not in now and not then.get("output")
        if then[name] != now.get(name) and not widened:
            yield f"had the {name} {then[name]!r}, and has {now.get(name)!r}"


def _narrowed_limits(then, now):
    for name, limit in now.items():
        if name not in then or not WIDENED[name](then[name], limit):
            yield f"has a tighter {name}: {limit}"


def _holds(accepts, wanted):
    """A text value is written in quotes, and any string holds it."""
    wider = "string" if wanted.startswith('"') else "number" if wanted == "integer" else None
    return any(each in accepts for each in (wanted, wider, "any"))
