"""Finds what a stylesheet, script or template needs that the oldest Safari lacks, by MDN's compatibility data.

Each finder gives `(line, name)` pairs. Scripts are read without types, so a method counts as late only if its owner is
a global or if nothing in the oldest Safari has a method of that name.
"""

import re
from collections import defaultdict

import tinycss2
from pygments.lexers import JavascriptLexer
from pygments.token import Comment, String

OLDEST = (15, 4)
# Without these a page is plainer, and works the same.
OPTIONAL = {
    "-webkit-tap-highlight-color",
    "@page",
    "autocapitalize",
    "break-inside",
    "container",
    "container-name",
    "container-type",
    "cursor",
    "forced-color-adjust",
    "forced-colors",
    "overscroll-behavior",
    "overscroll-behavior-x",
    "overscroll-behavior-y",
    "resize",
    "scrollbar-width",
    "text-wrap",
}
CONTAINER_UNITS = ("cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax")
INSTANCES = {"window": "Window", "self": "Window", "document": "Document", "navigator": "Navigator"}
ELEMENTS = ("Node", "Element", "HTMLElement", "HTMLDialogElement", "HTMLFormElement", "HTMLInputElement")
LATE_SYNTAX = {
    "a static block": r"\bstatic\s*\{",
    "import attributes": r"\bimport\b[^;(]*\b(with|assert)\s*\{",
    "import.meta.resolve": r"\bimport\.meta\.resolve\b",
    "using": r"\busing\s+\w+\s*=",
}
LATE_IN_PATTERNS = {"a lookbehind": r"\(\?<[=!]", "a modifier": r"\(\?-?[ims][ims-]*:", "the v flag": r"/\w*v\w*$"}


def is_late(feature, prefix=None):
    """On a Mac or on an iPhone. What MDN does not list is not late."""
    if not feature or "__compat" not in feature:
        return False
    support = feature["__compat"]["support"]
    spans = [each if isinstance(each := support[name], list) else [each] for name in ("safari", "safari_ios")]
    return not all(any(_has_oldest(span, prefix) for span in each) for each in spans)


def _has_oldest(span, prefix):
    if span.get("prefix") != prefix or span.keys() & {"flags", "alternative_name"}:
        return False
    return _version(span["version_added"]) <= OLDEST < _version(span.get("version_removed"))


def _version(text):
    return tuple(map(int, re.findall(r"\d+", text or ""))) or (999,)


def _children(feature):
    return {name: child for name, child in feature.items() if name != "__compat"}


def _flat(tokens):
    for token in tokens:
        yield token
        yield from _flat(getattr(token, "arguments", None) or getattr(token, "content", None) or [])


def _parse(source):
    return tinycss2.parse_blocks_contents(source, skip_comments=True, skip_whitespace=True)


class Styles:
    """A late feature may stand inside `@supports` or `@container`, or after a plain value for the same property."""

    def __init__(self, mdn):
        self.css = mdn["css"]
        types = _children(self.css["types"])
        self.units = _children(types["length"]) | dict.fromkeys(
            CONTAINER_UNITS, types["length"]["container_query_length_units"]
        )
        groups = ("color", "basic-shape", "gradient", "image", "filter-function", "transform-function")
        self.functions = {name: each for group in groups for name, each in _children(types[group]).items()} | types
        self.functions["linear"] = types["easing-function"]["linear-function"]
        self.functions["rect"] = types["shape"]["rect"]

    def __call__(self, source):
        return list(self._block(_parse(source)))

    def _block(self, nodes, is_in_rule=False):
        plain = set()
        for node in nodes:
            if node.type == "declaration":
                found = [] if self._falls_back(node, plain) else self._declaration(node, plain)
                plain |= set() if found else {node.lower_name}
            elif node.type == "error" or is_in_rule:
                found = [getattr(node, "message", "nesting")]
            elif node.type == "at-rule" and self._is_skipped(node):
                continue
            else:
                is_rule = node.type == "qualified-rule"
                found = self._selector(node.prelude) if is_rule else self._at_rule(node)
                if is_rule or node.lower_at_keyword not in ("font-face", "page", "property"):
                    yield from self._block(_parse(node.content or []), is_rule)
            yield from ((node.source_line, name) for name in found if name not in OPTIONAL)

    def _is_skipped(self, rule):
        if rule.lower_at_keyword != "supports":
            return rule.lower_at_keyword == "container"
        if re.search(r"\b(not|or)\b", tinycss2.serialize(rule.prelude)):
            return False
        tests = [f"a{{{tinycss2.serialize(each.content)}}}" for each in rule.prelude if each.type == "() block"]
        asked = [node for test in tests for node in _parse(_parse(test)[0].content) if node.type == "declaration"]
        return any(self._declaration(node, set()) for node in asked) or any(self._selector(rule.prelude))

    def _falls_back(self, node, plain):
        """A browser cannot tell that a value is beyond it if it is a variable's or holds one, so it drops both."""
        has_variable = any(token.type == "function" and token.lower_name == "var" for token in _flat(node.value))
        return node.lower_name in plain and not has_variable and not node.name.startswith("--")

    def _declaration(self, node, plain):
        name = node.lower_name
        feature = self.css["properties"].get(name, {})
        if is_late(feature) and (f"-webkit-{name}" not in plain or is_late(feature, "-webkit-")):
            return [name]
        found = []
        for token in _flat(node.value):
            if token.type == "dimension" and is_late(self.units.get(token.lower_unit)):
                found.append(token.lower_unit)
            elif token.type == "function" and is_late(self.functions.get(token.lower_name)):
                found.append(f"{token.lower_name}()")
            elif token.type == "function" and re.match(r"\s*from\s", tinycss2.serialize(token.arguments)):
                found.append("a relative color")
            elif token.type == "ident" and not is_late(feature) and is_late(feature.get(token.lower_value)):
                found += [] if name in OPTIONAL else [f"{name}: {token.lower_value}"]
        return found

    def _selector(self, prelude):
        names = re.findall(r":([a-z][a-z-]*)", re.sub(r"\[.*?]", "", tinycss2.serialize(prelude)))
        return [f":{name}" for name in names if is_late(self.css["selectors"].get(name))]

    def _at_rule(self, rule):
        feature, text = self.css["at-rules"].get(rule.lower_at_keyword), tinycss2.serialize(rule.prelude)
        if rule.lower_at_keyword != "media":
            return [f"@{rule.lower_at_keyword}"] * is_late(feature)
        names = re.findall(r"\((?:min-|max-)?([a-z-]+)", text)
        names += ["range_syntax"] * bool(re.search("[<>=]", text)) + ["or_syntax"] * (" or " in text)
        return [name for name in names if is_late(feature.get(name))]


class Scripts:
    """A late feature may stand before `?.`, or anywhere in a file that asks `"name" in` its owner."""

    def __init__(self, mdn):
        builtins = mdn["javascript"]["builtins"] | _children(mdn["javascript"]["builtins"]["Intl"])
        self.globals = mdn["api"] | builtins
        self.globals["Window"] = self.globals["Window"] | self.globals
        owners = defaultdict(list)
        for owner, feature in self.globals.items():
            for name, member in _children(feature).items():
                owners[name].append((owner, member))
        self.late = {name for name, each in owners.items() if all(is_late(member) for _, member in each)}
        common = {*ELEMENTS, *builtins}
        self.late_anywhere = {name for name in self.late if any(owner in common for owner, _ in owners[name])}

    def __call__(self, source):
        code, found = "", []
        for _, kind, text in JavascriptLexer().get_tokens_unprocessed(source):
            if kind in String.Regex:
                line = code.count("\n") + 1
                found += [(line, name) for name, pattern in LATE_IN_PATTERNS.items() if re.search(pattern, text)]
            is_words = kind in Comment or (kind in String and kind not in String.Interpol)
            code += re.sub(r"[^\n]", " ", text) if is_words else text
        asked = set(re.findall(r'"(\w+)" in ', source))
        places = [(at, name) for at, name in self._uses(code) if name not in asked]
        places += [(each.start(), name) for name, pattern in LATE_SYNTAX.items() for each in re.finditer(pattern, code)]
        return found + [(code.count("\n", 0, at) + 1, name) for at, name in places]

    def _uses(self, code):
        own = set(re.findall(r"\b(?:function|class|const|let) (\w+)", code))
        for use in re.finditer(r"(?<![\w$])[A-Za-z_$][\w$]*+(?!\?\.)", code):
            name, before, after = use[0], code[max(0, use.start() - 40) : use.start()], code[use.end() : use.end() + 1]
            if owner := re.search(r"(\w*)\??(?<!\.)\.$", before):
                members = self.globals.get(INSTANCES.get(owner[1], owner[1]), {})
                if member := members.get(f"{name}_static") or members.get(name):
                    is_new = is_late(member)
                else:
                    is_new = name in (self.late if after == "(" else self.late_anywhere)
            else:
                is_new = after in ("(", ".") and name not in own and is_late(self.globals.get(name))
                is_new |= after == "(" and name.startswith("request") and is_late(self.globals["Window"].get(name))
            if is_new:
                yield use.start(), name


class Markup:
    def __init__(self, mdn):
        self.html = mdn["html"]

    def __call__(self, source):
        found = []
        for tag in re.finditer(r'<([a-z][a-z0-9]*)((?:"[^"]*"|[^>"])*)>', source):
            element, words = self.html["elements"].get(tag[1], {}), re.sub(r'"[^"]*"|\{[%{].*?[%}]}', " ", tag[2])
            known = self.html["global_attributes"] | element
            names = [f"<{tag[1]}>"] * is_late(element)
            names += [name for name in re.findall(r"[a-z-]+", words) if is_late(known.get(name))]
            names += ["importmap"] * ('type="importmap"' in tag[2])
            found += [(source.count("\n", 0, tag.start()) + 1, name) for name in names if name not in OPTIONAL]
        return found
