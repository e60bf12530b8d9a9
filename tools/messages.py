"""Bring the .po files up to date with the source: `python -m tools.messages [FOLDER ...]`.

Each folder of `cardwidgets` has a catalogue of its own, such as `locale/ru/avinas.table.po`.
"""

import argparse
import ast
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, pofile

import cardwidgets
from cardwidgets.language import LANGUAGES, LOCALE

SOURCE = Path(cardwidgets.__file__).parent


def source_messages() -> dict[str, Catalog]:
    """The messages in the source, by catalogue name."""
    catalogues: dict[str, Catalog] = defaultdict(Catalog)
    for path in sorted(SOURCE.rglob("*.py")):
        name = ".".join(path.parent.relative_to(SOURCE).parts) or "common"
        for context, message in _messages(path):
            catalogues[name].add(message, context=context)
    return dict(catalogues)


def _messages(path: Path) -> Iterator[tuple[str | None, str | tuple[str, str]]]:
    # Babel's own extractor reads tokens, and misses calls inside other calls and f-strings.
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        name = call.func.id if isinstance(call.func, ast.Name) else None
        if name in ("_", "Message", "user_error"):
            yield None, _literal(call.args[0], path)
        elif name == "Rule":
            yield from ((None, _literal(each, path)) for each in call.args)
        elif name == "pgettext":
            yield _literal(call.args[0], path), _literal(call.args[1], path)
        elif name == "ngettext":
            yield None, (_literal(call.args[0], path), _literal(call.args[1], path))


def _literal(node: ast.expr, path: Path) -> str:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return node.value
    raise SystemExit(f"{path}:{node.lineno}: a message must be a plain string")


def read_catalogue(language: str, name: str) -> Catalog:
    path = LOCALE / language / f"{name}.po"
    if not path.exists():
        return Catalog(
            locale=language,
            project="cardschool",
            header_comment=_credit(language),
            fuzzy=False,
        )
    with path.open("rb") as file:
        return pofile.read_po(file, locale=language)


def _credit(language: str) -> str:
    """That of the language's first catalogue, which says who translated it."""
    if (LOCALE / language / "common.po").exists():
        return read_catalogue(language, "common").header_comment
    return "# Same licence as cardschool."


def write_catalogue(catalogue: Catalog, language: str, name: str) -> None:
    path = LOCALE / language / f"{name}.po"
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=0, no_location=True, ignore_obsolete=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="catalogues to update (default: all)")
    parser.add_argument("--lang", action="append", help="a language code, new or known")
    options = parser.parse_args()
    templates = source_messages()
    for language in options.lang or LANGUAGES[1:]:
        known = _translations(language)
        for path in (LOCALE / language).glob("*.po"):
            if path.stem not in templates:
                path.unlink()
        for name, template in templates.items():
            if options.names and name not in options.names:
                continue
            catalogue = read_catalogue(language, name)
            catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
            for message in catalogue:
                if message.id and not all(_texts(message.string)):
                    message.string = known.get((message.context, message.id), message.string)
            write_catalogue(catalogue, language, name)
            missing = sum(not all(_texts(each.string)) for each in catalogue if each.id)
            print(f"{language}/{name}.po: {missing} to translate")


def _translations(language: str) -> dict[object, str | tuple[str, ...] | list[str] | None]:
    """From every catalogue, so that a message keeps its translation when its code moves."""
    return {
        (message.context, message.id): message.string
        for path in (LOCALE / language).glob("*.po")
        for message in read_catalogue(language, path.stem)
        if all(_texts(message.string))
    }


def _texts(string: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(string) if isinstance(string, tuple | list) else [string or ""]


if __name__ == "__main__":
    main()
