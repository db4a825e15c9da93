"""Turn JSON schemas into a snapshot's places and facts: the API's, and those of stored types."""

import json

import msgspec

from tables.values import codec
from tests.releases.comparing import STEP, WIDENED


def places_of(place, schema, definitions=None, *, output=False, **facts):
    """With `definitions` a reference is followed, so no type's name or module counts. Without, it is a name."""
    choices = list(_choices(schema, definitions))
    facts["accepts"] = sorted({each for choice in choices for each in _accepted(choice)})
    if limits := {name: choice[name] for choice in choices for name in WIDENED if name in choice}:
        facts["limits"] = limits
    if formats := sorted({choice["format"] for choice in choices if "format" in choice}):
        facts["format"] = formats
    # Stored JSON leaves a default out, so another default would give it another meaning.
    if "default" in schema:
        facts["default"] = json.loads(codec.encode(schema["default"]))
    marks = {"output": True} if output else {}
    yield place, facts | marks

    for choice in choices:
        inside = place
        if tag := _tag_of(choice):
            inside = f"{place}{STEP}{tag}"
            yield inside, marks
        for name, field in choice.get("properties", {}).items():
            required = {"required": True} if name in choice.get("required", ()) else {}
            yield from places_of(f"{inside}{STEP}{name}", field, definitions, output=output, **required)
        members = {f"[{index}]": item for index, item in enumerate(choice.get("prefixItems", ()))}
        members |= {"[]": choice.get("items"), "{}": choice.get("additionalProperties")}
        for name, member in members.items():
            if isinstance(member, dict):
                yield from places_of(f"{inside}{STEP}{name}", member, definitions, output=output)


def _choices(schema, definitions):
    if "$ref" in schema and definitions is not None:
        yield from _choices(definitions[_name_of(schema)], definitions)
    elif "anyOf" in schema:
        for each in schema["anyOf"]:
            yield from _choices(each, definitions)
    else:
        yield schema


def _name_of(reference):
    return reference["$ref"].rpartition("/")[2]


def _accepted(schema):
    if "$ref" in schema:
        return [_name_of(schema)]
    if "enum" in schema:
        return [json.dumps(value) for value in schema["enum"]]
    types = schema.get("type", "any")
    return [types] if isinstance(types, str) else types


def _tag_of(schema):
    """What tells a member of a union from the others: a required field that has one value."""
    for name in schema.get("required", ()):
        if len(values := schema["properties"][name].get("enum", ())) == 1:
            return f"{name}={values[0]}"
    return None


def places_of_type(place, kind):
    schema = msgspec.json.schema(kind, schema_hook=codec.schema_hook)
    return dict(places_of(place, schema, schema.get("$defs", {})))


def places_of_api(document):
    types = document["components"]["schemas"]
    places, asked = {}, []
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            places |= _places_of_operation(f"{method.upper()} {path}", operation)
            asked += [operation["parameters"], operation.get("requestBody")]
    inputs = _types_reached(asked, types, set())
    for name, schema in types.items():
        places |= places_of(f"type {name}", schema, output=name not in inputs)
    return places


def _places_of_operation(place, operation):
    yield place, {"id": operation["operationId"], "accepts": [f"tag {tag}" for tag in operation["tags"]]}
    for parameter in operation["parameters"]:
        name = f"{place}{STEP}{parameter['in']} {parameter['name']}"
        yield from places_of(name, parameter["schema"], required=parameter.get("required", False))
    if body := operation.get("requestBody"):
        yield f"{place}{STEP}body", {"required": body["required"]}
        for media, content in body["content"].items():
            yield from places_of(f"{place}{STEP}body{STEP}{media}", content["schema"])
    for status, response in operation["responses"].items():
        for media, content in response.get("content", {}).items():
            yield from places_of(f"{place}{STEP}{status} {media}", content.get("schema", {}), output=True)


def _types_reached(node, types, reached):
    if isinstance(node, dict):
        if "$ref" in node and _name_of(node) not in reached:
            reached.add(_name_of(node))
            _types_reached(types[_name_of(node)], types, reached)
        node = list(node.values())
    for each in node if isinstance(node, list) else ():
        _types_reached(each, types, reached)
    return reached
