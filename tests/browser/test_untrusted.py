"""JupyterLab strips much of the style from the pictures of a notebook that it does not trust."""

import json

import pytest
from nbformat.v4 import new_code_cell, new_output

from cardwidgets.hosts.jupyter.lessons import shipped_lessons

# Text that cannot be told from what is behind it, and coloured parts that have lost their colour.
UNREADABLE = """(stored) => {
    const parts = (colour) => colour.match(/[\\d.]+/g).map(Number);
    const over = ([r, g, b, a = 1], below) => [r, g, b].map((v, i) => v * a + below[i] * (1 - a));
    const behind = (node) => node
        ? over(parts(getComputedStyle(node).backgroundColor), behind(node.parentElement))
        : [255, 255, 255];
    const light = (rgb) => rgb.map((v) => (v / 255) ** 2.2)
        .reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05);
    const faults = new Set();
    document.querySelectorAll(".jp-OutputArea-output").forEach((output, at) => {
        for (const node of output.querySelectorAll("*")) {
            if (![...node.childNodes].some((it) => it.nodeType === 3 && it.data.trim())) continue;
            const back = behind(node);
            const ratio = light(over(parts(getComputedStyle(node).color), back)) / light(back);
            if (Math.max(ratio, 1 / ratio) < 3) faults.add(`faint: ${node.outerHTML.slice(0, 99)}`);
        }
        const whole = new DOMParser().parseFromString(stored[at], "text/html");
        for (const kind of ["img[src]", "svg", "[style*=background]"]) {
            const [had, has] = [whole, output].map((it) => it.querySelectorAll(kind).length);
            if (has < had) faults.add(`lost ${kind}: ${output.textContent.slice(0, 60)}`);
        }
    });
    return [...faults];
}"""


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_stored_picture_is_readable_untrusted(course, page, theme):
    pictures = dict.fromkeys(
        "".join(output["data"]["text/html"])
        for path in sorted((shipped_lessons() / "en").glob("*.ipynb"))
        for cell in json.loads(path.read_bytes())["cells"]
        for output in cell.get("outputs", [])
        if "text/html" in output.get("data", {})
    )
    outputs = [new_output("display_data", {"text/html": html}) for html in pictures]
    cells = [new_code_cell(outputs=outputs[at : at + 40]) for at in range(0, len(outputs), 40)]
    course.lab(page, course.notebook(*cells), start=False, theme=theme)
    page.wait_for_function(
        "(n) => document.querySelectorAll('.jp-RenderedHTML').length === n", arg=len(pictures)
    )
    assert len(pictures) > 100
    assert page.evaluate(UNREADABLE, list(pictures)) == []
