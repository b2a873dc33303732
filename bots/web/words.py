"""The wording that the page needs, from the same Fluent files, as JSON for `static/base/words.js`.

A pattern is a list of text, `{"value": name}`, `{"message": key}`, and
`{"select": name, "cases": {...}, "other": pattern}`.
"""

import re

from fluent.syntax import ast, parse

from bots.wording.translator import wording_files
from engine.games import GAMES

# A key as the scripts write it: whole, or with `${...}` for one of its words.
_KEY = re.compile(r'"([a-z][\w-]*)"|`([\w-]+-\$\{[^`]*\}|\$\{\w+\}-[\w-]+)`')


def words_for(language: str, scripts: str) -> dict[str, list[object]]:
    """Those that the scripts name, and any that these refer to."""
    texts = (file.read_text("utf-8") for file in wording_files(language))
    entries = (entry for text in texts for entry in parse(text, with_spans=False).body)
    known = {e.id.name: e.value for e in entries if isinstance(e, ast.Message) and e.value}
    forms = {re.sub(r"\$\{.*\}", ".+", "".join(found)) for found in _KEY.findall(scripts)}
    is_named = re.compile("|".join([*sorted(forms), *GAMES])).fullmatch
    wanted, words = [key for key in known if is_named(key)], {}
    for key in wanted:
        words[key] = _pattern(known[key])
        wanted += [
            k for k in re.findall(r"'message': '([\w-]+)'", str(words[key])) if k not in wanted
        ]
    return words


def _pattern(pattern: ast.Pattern) -> list[object]:
    return [
        part.value if isinstance(part, ast.TextElement) else _placeable(part.expression)
        for part in pattern.elements
    ]


def _placeable(expression: object) -> object:
    match expression:
        case ast.StringLiteral():
            return expression.parse()["value"]
        case ast.VariableReference():
            return {"value": expression.id.name}
        case ast.MessageReference():
            return {"message": expression.id.name}
        case ast.SelectExpression(selector=ast.VariableReference() as selector, variants=variants):
            return {
                "select": selector.id.name,
                "cases": {_key(v.key): _pattern(v.value) for v in variants if not v.default},
                "other": next(_pattern(v.value) for v in variants if v.default),
            }
    raise TypeError(f"the page cannot show a {type(expression).__name__}")


def _key(key: ast.Identifier | ast.NumberLiteral) -> str:
    return key.name if isinstance(key, ast.Identifier) else key.value
