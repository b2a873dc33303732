"""The wording that the page needs, from the same Fluent files, as JSON for `static/words.js`.

A pattern is a list of text, `{"value": name}`, `{"message": key}`, and
`{"select": name, "cases": {...}, "other": pattern}`.
"""

import re

from fluent.syntax import ast, parse

from bots.wording.translator import LOCALES

# The server words these, or only a chat has them.
_NOT_ON_THE_PAGE = re.compile(
    r"refused-|page-error-|^mail-(?!notices)|^command-|^help-|-rules-|-guide-|-moment-"
    r"|^review-|-reason-|-decision|hearts-step-|-open-score|^admin-|^ill-|^alarm-|^rehearsal-"
    r"|^typed-"
)


def words_for(language: str) -> dict[str, list[object]]:
    files = sorted((LOCALES / language).glob("*.ftl"))
    entries = (
        entry for file in files for entry in parse(file.read_text("utf-8"), with_spans=False).body
    )
    return {
        entry.id.name: _pattern(entry.value)
        for entry in entries
        if isinstance(entry, ast.Message)
        and entry.value
        and not _NOT_ON_THE_PAGE.search(entry.id.name)
    }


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
