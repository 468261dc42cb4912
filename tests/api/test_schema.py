"""The OpenAPI schema: committed, complete, and the one that is served."""

import jsonschema
import yaml
from django.core.management import call_command

from tests.support.openapi import COMMITTED, committed_schema, with_nulls
from tests.support.people import api_for

SCHEMA = committed_schema()
OPERATIONS = {(method, path): each for path, methods in SCHEMA["paths"].items() for method, each in methods.items()}


def test_the_committed_schema_is_the_one_generated_without_warnings(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", made := tmp_path / "openapi.yaml")
    is_current = made.read_bytes() == COMMITTED.read_bytes()
    assert is_current, "The API has changed. Run: python manage.py spectacular --file docs/openapi.yaml"


def test_it_is_served_as_yaml_and_as_json():
    api = api_for()
    assert yaml.load(api.get("/api/v1/schema/").content, yaml.CSafeLoader) == SCHEMA
    assert api.get("/api/v1/schema/?format=json").json() == SCHEMA
    assert api.get("/api/v1/schema/", headers={"Accept": "application/json"}).json() == SCHEMA


def test_every_route_has_a_description():
    assert [name for name, operation in OPERATIONS.items() if not operation.get("description")] == []


def test_every_json_body_has_an_example():
    def has_example(shape):
        shape = SCHEMA["components"]["schemas"][shape["$ref"].split("/")[-1]] if "$ref" in shape else shape
        rows = shape.get("properties", {}).get("results")
        return has_example(rows["items"]) if rows else "example" in shape

    bare = {
        name
        for name, operation in OPERATIONS.items()
        for part in (operation.get("requestBody", {}), *operation["responses"].values())
        if (body := part.get("content", {}).get("application/json"))
        and not ("examples" in body or has_example(body["schema"]))
    }
    assert bare == {("get", "/api/v1/account/data/")}


def test_each_example_fits_its_shape():
    components = with_nulls(SCHEMA["components"])
    examples = {name: shape["example"] for name, shape in SCHEMA["components"]["schemas"].items() if "example" in shape}
    assert len(examples) > 50
    for name, example in examples.items():
        jsonschema.Draft7Validator({"$ref": f"#/components/schemas/{name}", "components": components}).validate(example)


def test_every_list_can_be_filtered_ordered_and_paged():
    lists = {
        name: {parameter["name"] for parameter in operation["parameters"] if parameter["in"] == "query"}
        for name, operation in OPERATIONS.items()
        if "Paginated" in str(operation["responses"])
    }
    assert len(lists) > 15
    assert [name for name, known in lists.items() if not known > {"ordering", "page", "page_size"}] == []
