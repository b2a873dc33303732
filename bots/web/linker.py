"""Joins the page's modules into one file, so that a first visit asks for one.

Each module that the entry imports, however indirectly, becomes a function in that file. The others
stay files of their own, and take what they share from it. No JavaScript is parsed here: the
sources are formatted by Prettier, and any import or export in another form is refused.
"""

import json
import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

_NAME = r"[A-Za-z_$][\w$]*"
_NAMES = rf"\{{(?P<names>(?:\s*{_NAME}(?: as {_NAME})?,?)*)\s*\}}"
_PATH = r'"(?P<path>\.\.?/[\w./-]+\.js)"'
_IMPORT = re.compile(rf"^import (?:(?:{_NAMES}|\* as (?P<whole>{_NAME})) from )?{_PATH};$", re.M)
# An `export let` would not be shared: an importer is given each value once.
_DECLARED = re.compile(rf"^export (?=(?:const|class|(?:async )?function\*?) ({_NAME}))", re.M)
_SEVERAL = re.compile(rf"^export const .*,\n{_NAME} = ", re.M)
_LISTED = re.compile(rf"^export {_NAMES};$", re.M)
_FETCHED = re.compile(rf"\bimport\(\s*{_PATH},?\s*\)")
_OWN_ADDRESS = re.compile(r"\bimport\.meta\.url\b")
_UNKNOWN = re.compile(r"^(?:import|export)\b(?!:).*|\bimport\s*[(.].*", re.M)
_COMMENT = re.compile(r"[ \t]*(?://.*|/\*(?s:.*?)\*/[ \t]*)")
_CAST = re.compile(r"/\*\* @.*?\*/ ?")
# What a module imports is asked for with it, or each import would cost a round trip of its own.
# `notice.js` knows a failure by its name.
_FETCH = """export const $fetch = (...paths) => Promise.all(paths.map((path) => import(path))).then(
([module]) => module,
(cause) => { throw Object.assign(new Error(paths[0], { cause }), { name: "ScriptFailed" }); });
"""


class LinkError(Exception):
    pass


@dataclass
class _Module:
    path: str
    body: str = ""
    # Each module's path, with the names taken from it, or the one name that it is given whole.
    imports: list[tuple[str, dict[str, str] | str]] = field(default_factory=list)
    exports: dict[str, str] = field(default_factory=dict)

    def beside(self, path: str) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(self.path), path))


def link(sources: Mapping[str, str], entry: str) -> dict[str, str]:
    """The files to serve, by their paths. The entry lies in the top folder."""
    return _Linker(sources, entry).files()


def link_classic(sources: Mapping[str, str], entry: str) -> str:
    """One script that is no module, since not every browser takes a module for a service worker."""
    return _Linker(sources, entry).classic()


def bare_script(text: str) -> str:
    """Without indentation, or comments that begin a line. Template literals stay as they are."""
    lines, at, in_template = [], 0, False
    while at < len(text):
        while not in_template and (comment := _COMMENT.match(text, at)):
            at = comment.end()
        end = text.find("\n", at) + 1 or len(text)
        line, at = text[at:end], end
        if line := line if in_template else _CAST.sub("", line).lstrip():
            lines.append(line)
        in_template ^= re.sub(r"\\.", "", line).count("`") % 2 == 1
    if in_template:
        raise LinkError("a backtick has no pair; outside a template, write \\` or leave it out")
    return "".join(lines)


def bare_sheet(text: str) -> str:
    """Without comments or indentation."""
    text = re.sub(r'("(?:\\.|[^"\\])*")|/\*.*?\*/', lambda found: found[1] or "", text, flags=re.S)
    return re.sub(r"(?<=[{};,])\n", "", re.sub(r"(?m)^\s+", "", text))


class _Linker:
    def __init__(self, sources: Mapping[str, str], entry: str) -> None:
        self._modules = {path: _read(path, text) for path, text in sources.items()}
        self._entry = entry
        self._first = self._needed_by(entry)

    def files(self) -> dict[str, str]:
        first = "".join(self._joined(self._modules[path]) for path in self._first)
        later = (module for path, module in self._modules.items() if path not in self._first)
        return {self._entry: _FETCH + first} | {each.path: self._apart(each) for each in later}

    def classic(self) -> str:
        modules = [self._modules[path] for path in self._first]
        for module in modules:
            if found := _FETCHED.search(module.body) or _OWN_ADDRESS.search(module.body):
                raise LinkError(f"{module.path}: only a module may have {found[0]}")
        joined = (self._joined(module).removeprefix("export ") for module in modules)
        return '"use strict";\n' + "".join(joined)

    def _needed_by(self, start: str) -> list[str]:
        """In the order in which a browser would run them."""
        found: list[str] = []

        def visit(path: str, importers: tuple[str, ...]) -> None:
            trail = " → ".join((*importers, path))
            if path in importers or path not in self._modules:
                raise LinkError(f"{trail}: {'a circle' if path in importers else 'no such file'}")
            if path not in found:
                for imported, _ in self._modules[path].imports:
                    visit(imported, (*importers, path))
                found.append(path)

        visit(start, ())
        return found

    def _joined(self, module: _Module) -> str:
        address = f'new URL("{module.path}", import.meta.url).href'
        body = "".join(self._imports(module)) + _OWN_ADDRESS.sub(address, self._body(module))
        given = _listed(module.exports, ": ")
        return f"export const {_variable(module.path)} = (() => {{\n{body}return {given};\n}})();\n"

    def _apart(self, module: _Module) -> str:
        shared = f'import * as $first from "{_from(module, self._entry)}";\n'
        given = ", ".join(f"{own} as {name}" for name, own in module.exports.items())
        body = "".join(self._imports(module)) + self._body(module)
        return f"{shared}{body}export {{{given}}};\n"

    def _imports(self, module: _Module) -> Iterator[str]:
        for path, taken in module.imports:
            self._check(module, path, taken)
            is_whole = isinstance(taken, str)
            if path in self._first:
                names = taken if isinstance(taken, str) else _listed(taken, ": ")
                yield f"const {names} = {self._shared(module, _variable(path))};\n"
            else:
                names = taken if isinstance(taken, str) else _listed(taken, " as ")
                yield f'import {"* as " * is_whole}{names} from "{_from(module, path)}";\n'

    def _check(self, module: _Module, path: str, taken: dict[str, str] | str) -> None:
        if path not in self._modules:
            raise LinkError(f"{module.path} → {path}: no such file")
        if isinstance(taken, dict) and (lacking := taken.keys() - self._modules[path].exports):
            raise LinkError(f"{module.path}: {path} does not export {', '.join(sorted(lacking))}")

    def _body(self, module: _Module) -> str:
        def fetched(found: re.Match[str]) -> str:
            self._check(module, path := module.beside(found["path"]), {})
            if path in self._first:
                return f"Promise.resolve().then(() => {self._shared(module, _variable(path))})"
            *others, _ = (each for each in self._needed_by(path) if each not in self._first)
            paths = ", ".join(json.dumps(f"./{each}") for each in (path, *others))
            return f"{self._shared(module, '$fetch')}({paths})"

        return _FETCHED.sub(fetched, module.body)

    def _shared(self, module: _Module, name: str) -> str:
        return name if module.path in self._first else f"$first.{name}"


def _read(path: str, text: str) -> _Module:
    module = _Module(path)

    def imported(found: re.Match[str]) -> str:
        module.imports.append((module.beside(found["path"]), found["whole"] or _pairs(found)))
        return ""

    def listed(found: re.Match[str]) -> str:
        module.exports |= {name: own for own, name in _pairs(found).items()}
        return ""

    try:
        text = bare_script(text.rstrip() + "\n")
    except LinkError as error:
        raise LinkError(f"{path}: {error}") from None
    module.exports = {name: name for name in _DECLARED.findall(text)}
    module.body = _DECLARED.sub("", _LISTED.sub(listed, _IMPORT.sub(imported, text))).lstrip()
    rest = _OWN_ADDRESS.sub("", _FETCHED.sub("", module.body))
    if unknown := _SEVERAL.search(text) or _UNKNOWN.search(rest):
        raise LinkError(f"{path}: this form cannot be linked: {unknown[0]}")
    return module


def _pairs(found: re.Match[str]) -> dict[str, str]:
    """Of `{ a, b as c }`."""
    pairs = re.findall(rf"({_NAME})(?: as ({_NAME}))?", found["names"] or "")
    return {name: other or name for name, other in pairs}


def _listed(pairs: Mapping[str, str], between: str) -> str:
    return "{" + ", ".join(a if a == b else a + between + b for a, b in pairs.items()) + "}"


def _variable(path: str) -> str:
    """Made from the path, so that a page left open over an upgrade still finds what it had."""
    return "$" + re.sub(r"[^\w$]", "_", path.removesuffix(".js").replace("/", "$"))


def _from(module: _Module, path: str) -> str:
    return "./" + "../" * module.path.count("/") + path
