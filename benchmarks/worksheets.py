"""The size of worksheets for 300 pupils: `python -m benchmarks.worksheets`."""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks import time_command

PUPILS = 300
TARGET_BYTES = 5_000_000
NAMES = {"en": "Alexandra Richardson{}", "ru": "Александра Кузнецова{}"}
CASES = {
    "both games": [],
    "Avinas, traditional": ["--game", "avinas", "--ruleset", "traditional"],
    "Ging": ["--game", "ging"],
}


def write(language: str, options: list[str]) -> tuple[bytes, bytes, float]:
    """The sheets, the key, and the CPU seconds after the imports."""
    names = (NAMES[language].format(number) for number in range(PUPILS))
    command = ["worksheet", "--lang", language, "--class-list", "class.txt", "--out", "a.html"]
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "class.txt").write_text("\n".join(["Name", *names]), encoding="utf-8")
        seconds = time_command(Path(scratch), *command, *options)
        sheets, key = (Path(scratch, name).read_bytes() for name in ("a.html", "a-key.html"))
    if key.count(b'class="key"') != PUPILS:
        raise RuntimeError("some pupils have no sheet")
    return sheets, key, seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--length", default="12", help="the number of questions")
    length, largest = parser.parse_args().length, 0
    print(f"{PUPILS} pupils, {length} questions each")
    for language in NAMES:
        for case, options in CASES.items():
            sheets, key, seconds = write(language, ["--length", length, *options])
            largest = max(largest, len(sheets))
            print(
                f"{language}, {case}: {len(sheets) / 1e6:.2f} MB, "
                f"key {len(key) / 1e6:.2f} MB, in {seconds:.1f} s",
                flush=True,
            )
    print(f"largest: {largest / 1e6:.2f} MB (target: under {TARGET_BYTES / 1e6:.0f} MB)")
    return int(largest >= TARGET_BYTES)


if __name__ == "__main__":
    sys.exit(main())
