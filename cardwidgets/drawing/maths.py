"""Formulas between dollar signs, as MathML, which browsers draw with no script or font of ours."""

import re

from markupsafe import Markup

from cardwidgets.language import user_error

# Code and `\$` are passed over. So are sums of money, as in "$5 or $10".
FORMULA = re.compile(
    r"""(?P<ticks>`+|~~~).+?(?P=ticks) | \\\$
    | \$\$(?P<block>.+?)\$\$
    | (?P<environment>\\begin\{(?P<name>[a-z]+\*?)\}.+?\\end\{(?P=name)\})
    | \$(?!\d[^$]*\s\$)(?P<inline>(?:\\.|[^$`\\\n]|\n(?!\n))+)\$(?!\d)""",
    re.VERBOSE | re.DOTALL,
)


def typeset(found: re.Match[str]) -> Markup | None:
    """None for a match of `FORMULA` that is to be passed over."""
    if not (latex := found["block"] or found["environment"] or found["inline"]):
        return None
    # Here, since few pages have a formula.
    from html import unescape
    from xml.etree.ElementTree import tostring

    from latex2mathml.converter import convert_to_element

    unreadable = user_error("The formula {formula} cannot be typeset.", formula=found[0])
    try:
        tree = convert_to_element(latex, display="inline" if found["inline"] else "block")
    except Exception:  # Its errors have no common class.
        raise unreadable from None
    for element in tree.iter():
        # It writes symbols as entities, and leaves a command that it does not know as it is.
        element.text = unescape(element.text or "")
        halves = element.tag in ("mfrac", "msub", "msup") and len(element) != 2
        if halves or re.match(r"\\[a-zA-Z]", element.text):
            raise unreadable
        element.attrib = {k: unescape(v) for k, v in element.items() if k not in ("href", "style")}
    return Markup(tostring(tree, "unicode", short_empty_elements=False))


def with_maths(text: str) -> Markup:
    """Plain text, in which only the formulas become markup."""
    parts, done = [], 0
    for found in FORMULA.finditer(text):
        parts += [text[done : found.start()], typeset(found) or found[0].removeprefix("\\")]
        done = found.end()
    return Markup().join([*parts, text[done:]])
