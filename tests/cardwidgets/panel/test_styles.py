import re
from collections import defaultdict

from cardwidgets.panel import assets

LEADING = r"\.cs-panel(?: |:has\()\.(cs-[\w-]+)"


def leading_classes(sheet):
    return set(re.findall(LEADING, sheet.read_text(encoding="utf-8")))


def test_no_two_style_sheets_claim_one_class():
    """A widget's styles reach the whole page, which in JupyterLab is every open notebook."""
    common = "".join(sheet.read_text(encoding="utf-8") for sheet in assets.STYLES)
    shared, owners = set(re.findall(r"\.(cs-[\w-]+)", common)), defaultdict(list)
    shared |= {"cs-body", "cs-footer"}  # Every panel draws these.
    for sheet in assets.every_file("*.css"):
        for name in leading_classes(sheet) - shared:
            owners[name].append(sheet.name)
    assert owners
    assert {name: sheets for name, sheets in owners.items() if len(sheets) > 1} == {}
