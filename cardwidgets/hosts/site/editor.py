"""The code editor's files: CodeMirror's modules as they are published, and ours."""

import json
import re
from hashlib import sha256
from pathlib import Path

from cardwidgets.hosts.site.pyodide import Files, fetch_packages

HERE = Path(__file__).parent
PACKAGES = (
    *("@codemirror/autocomplete@6.20.4", "@codemirror/commands@6.11.2"),
    *("@codemirror/lang-python@6.2.1", "@codemirror/language@6.13.1", "@codemirror/state@6.7.6"),
    *("@codemirror/streamparser@6.0.0", "@codemirror/view@6.44.5", "@lezer/common@1.5.7"),
    *("@lezer/highlight@1.2.5", "@lezer/lr@1.4.14", "@lezer/python@1.1.21"),
    *("@marijn/find-cluster-break@1.0.4", "crelt@1.0.7", "style-mod@4.1.5", "w3c-keyname@2.2.8"),
)
SHA512 = "DZeORHSMpvt3CEpDiZ+A84jCKl+TuhDm4A8XYatcMGpPvB2p/O1Abxj5ecnyUiBfcfhE5NBT4ptsbZhn+5skug=="
_IMPORT = re.compile(rb"""^((?:import|export) .* from )['"](?:@[\w-]+/)?([\w-]+)['"]""", re.M)


def editor_files(cache: Path) -> tuple[str, Files, dict[str, str]]:
    """A folder named after its contents, the files in it, and their licences by package."""
    files = {name: (HERE / name).read_bytes() for name in ("editor.js", "editor.css")}
    licences = {}
    for package in fetch_packages(PACKAGES, SHA512, cache):
        about = json.loads(package["package.json"])
        module = about["exports"]["import"].removeprefix("./")
        files[f"{about['name'].rpartition('/')[2]}.js"] = package[module]
        licences[f"{about['name']} {about['version']}"] = package["LICENSE"].decode()
    folder = f"static/editor-{sha256(b''.join(files.values())).hexdigest()[:16]}"
    # A browser finds a module by its address, not by its package's name.
    linked = {f"{folder}/{it}": _IMPORT.sub(rb'\1"./\2.js"', data) for it, data in files.items()}
    return folder, linked, licences
