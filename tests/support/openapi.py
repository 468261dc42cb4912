import yaml

from tests.support.server import ROOT

COMMITTED = ROOT / "docs" / "openapi.yaml"


def committed_schema():
    return yaml.load(COMMITTED.read_bytes(), yaml.CSafeLoader)


def with_nulls(schema):
    """OpenAPI 3.0's `nullable`, as JSON Schema says it."""
    if isinstance(schema, list):
        return [with_nulls(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    plain = {key: with_nulls(value) for key, value in schema.items() if key != "nullable"}
    return {"anyOf": [plain, {"type": "null"}]} if schema.get("nullable") else plain
