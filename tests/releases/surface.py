"""What programs can rely on, as facts that can be compared from one release to the next."""

import ast
import inspect
import pkgutil
import re
from contextlib import suppress
from enum import Enum
from importlib import import_module
from typing import get_args

import msgspec
from django.core.management import get_commands, load_command_class
from django.db.models import Model
from django.urls import URLResolver, get_resolver

from tests.support.server import ROOT

WITH_THEIR_MODULES = ("games.engine", "leagues.competition")
PACKAGES = ("games.bots", "games.actions", "games.models", "leagues.actions", "leagues.models", "spades_site.asgi")
OURS = ("games", "leagues", "spades_site")


def surface():
    """Each public thing, by name, with the arguments that it takes. One that is required ends in "!"."""
    return dict(sorted({**_names(), **_pages(), **_commands(), **_settings(), **_messages()}.items()))


def broken(released, current):
    """What a program written against `released` could no longer do."""
    faults = [f"{name} is gone" for name in released.keys() - current.keys()]
    for name in released.keys() & current.keys():
        old, new = released[name], current[name]
        bare = [[each.rstrip("!") for each in arguments] for arguments in (old, new)]
        faults += [f"{name} no longer takes {each}" for each in set(bare[0]) - set(bare[1])]
        faults += [f"{name} now requires {each[:-1]}" for each in set(new) - set(old) if each.endswith("!")]
        before, now = ([each for each in arguments if each.isidentifier()] for arguments in bare)
        if set(before) <= set(now) and now[: len(before)] != before:
            faults.append(f"{name} takes its arguments in another order")
    return sorted(faults)


def _names():
    modules = [*WITH_THEIR_MODULES, *PACKAGES]
    for package in WITH_THEIR_MODULES:
        modules += [each.name for each in pkgutil.iter_modules(import_module(package).__path__, f"{package}.")]
    facts = {}
    for module in map(import_module, modules):
        for name in getattr(module, "__all__", None) or _defined_in(module):
            facts |= _describe(f"{module.__name__}.{name}", getattr(module, name))
    return facts


def _defined_in(module):
    """Not what it only imports, unless it marks that as an export with `import X as X`."""
    names = []
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.append(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            stored = (each for each in ast.walk(node) if isinstance(getattr(each, "ctx", None), ast.Store))
            names += [each.id for each in stored if isinstance(each, ast.Name) and hasattr(module, each.id)]
        elif isinstance(node, ast.ImportFrom):
            names += [alias.name for alias in node.names if alias.asname == alias.name]
    return [name for name in names if not name.startswith("_")]


def _describe(path, thing):
    if not inspect.isclass(thing):
        return {path: _arguments(thing) if inspect.isfunction(thing) else []}
    facts = {path: []}
    if issubclass(thing, Enum):
        facts |= {f"{path}.{member.name} = {member.value}": [] for member in thing}
    elif issubclass(thing, Model):
        facts[path] = [f"*{field.name}{'!' * _is_required(field)}" for field in thing._meta.concrete_fields]
    else:
        # A class that only extends a built-in one has no signature.
        with suppress(ValueError):
            facts[path] = _arguments(thing)
    for owner in (each for each in reversed(thing.__mro__) if each.__module__.startswith(OURS)):
        for name in (name for name in vars(owner) if not name.startswith("_") and name != "Meta"):
            member = inspect.getattr_static(thing, name)
            facts |= _describe(f"{path}.{name}", getattr(member, "__func__", member))
    return facts


def _is_required(field):
    return not (field.auto_created or field.null or field.blank or field.has_default())


def _arguments(function):
    """Those that can only be given by name begin with "*"."""
    marks = {inspect.Parameter.KEYWORD_ONLY: "*", inspect.Parameter.VAR_KEYWORD: "**"}
    return [
        marks.get(each.kind, "")
        + each.name
        + "!" * (each.default is each.empty and each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL))
        for each in inspect.signature(function).parameters.values()
    ]


def _pages(resolver=None, prefix=""):
    """The API's routes are in its schema."""
    facts = {}
    for each in (resolver or get_resolver()).url_patterns:
        route = prefix + re.sub(r"<(\w+):\w+>", r"<\1>", str(each.pattern))
        if isinstance(each, URLResolver):
            facts |= {} if route.startswith(("api/", "admin/")) else _pages(each, route)
        else:
            facts[f"page /{route}"] = []
    return facts


def _commands():
    facts = {}
    for name, app in get_commands().items():
        if app.startswith(OURS):
            arguments = load_command_class(app, name).create_parser("spades-league", name)._actions
            facts[f"command {name}"] = [
                flag + "!" * each.required for each in arguments for flag in each.option_strings or [each.dest]
            ]
    return facts


def _settings():
    source = "".join((ROOT / "spades_site" / name).read_text() for name in ("environment.py", "settings.py"))
    documented = re.findall(r"^\| `([A-Z_]+)` \|", (ROOT / "docs" / "hosting.md").read_text(), re.MULTILINE)
    return {f"setting {name}": [] for name in documented if f'"{name}"' in source}


def _messages():
    return {
        f"message {kind.__struct_config__.tag}": [
            f"*{field.encode_name}{'!' * field.required}" for field in msgspec.structs.fields(kind)
        ]
        for kind in get_args(import_module("games.live.protocol").Message)
    }
