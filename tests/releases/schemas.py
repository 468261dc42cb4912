"""Whether a client of one OpenAPI schema still works against another."""

MOST, LEAST = ("maximum", "maxLength", "maxItems"), ("minimum", "minLength", "minItems")


def broken(released, current):
    faults = []
    for path, operations in released["paths"].items():
        for method, old in operations.items():
            where, new = f"{method.upper()} {path}", current["paths"].get(path, {}).get(method)
            if new is None:
                faults.append(f"{where} is gone")
                continue
            if new["operationId"] != old["operationId"]:
                faults.append(f"{where} has another operationId")
            faults += _requests(where, _sent(released, old), _sent(current, new))
            faults += _answers(where, _received(released, old), _received(current, new))
    return faults


def _requests(where, old, new):
    for name, was in old.items():
        if (now := new.get(name)) is None:
            yield f"{where} no longer takes {name}"
        elif _is_narrower(was, now):
            yield f"{where} takes less for {name}"
    for name, now in new.items():
        is_reached = name in old or name.rpartition(".")[0] in ("", *old)
        if now["is_required"] and is_reached and not old.get(name, {}).get("is_required"):
            yield f"{where} now requires {name}"


def _is_narrower(was, now):
    return (
        was.get("type") != now.get("type")
        or not set(was.get("enum", ())) <= set(now.get("enum", was.get("enum", ())))
        or was.get("nullable", False) > now.get("nullable", False)
        or any(now.get(limit, was[limit]) < was[limit] for limit in MOST if limit in was)
        or any(now.get(limit, was[limit]) > was[limit] for limit in LEAST if limit in was)
    )


def _answers(where, old, new):
    for name, was in old.items():
        now = new.get(name)
        if now is None or was["is_required"] > now["is_required"]:
            yield f"{where} no longer gives {name}"
        elif was.get("type") != now.get("type") or now.get("nullable", False) > was.get("nullable", False):
            yield f"{where} gives another type for {name}"


def _sent(document, operation):
    fields, body = {}, operation.get("requestBody", {})
    for each in operation.get("parameters", ()):
        fields |= _fields(document, each["schema"], f"{each['in']} {each['name']}", each.get("required", False))
    for kind, content in body.get("content", {}).items():
        fields |= _fields(document, content["schema"], kind, body.get("required", False))
    return fields


def _received(document, operation):
    fields = {}
    for status, answer in operation["responses"].items():
        fields[status] = {"is_required": False}
        for kind, content in _resolved(document, answer).get("content", {}).items():
            fields |= _fields(document, content["schema"], f"{status} {kind}", True)
    return fields


def _fields(document, schema, name, is_required):
    """A value and all that is inside it, by dotted name."""
    schema = _resolved(document, schema)
    fields = {name: schema | {"is_required": is_required}}
    for key, inner in schema.get("properties", {}).items():
        fields |= _fields(document, inner, f"{name}.{key}", key in schema.get("required", ()))
    if "items" in schema:
        fields |= _fields(document, schema["items"], f"{name}.[]", False)
    for number, choice in enumerate(schema.get("oneOf", ())):
        fields |= _fields(document, choice, f"{name}.<{number}>", False)
    return fields


def _resolved(document, schema):
    if "$ref" in schema:
        *_, section, name = schema["$ref"].split("/")
        return _resolved(document, document["components"][section][name])
    for part in schema.get("allOf", ()):
        schema = _resolved(document, part) | schema
    return schema
