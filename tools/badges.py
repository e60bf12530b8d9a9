"""Put the badges for a public address in the README: `python -m tools.badges URL`."""

import argparse
import re
import sys
from pathlib import Path
from urllib.parse import quote, urlsplit

from cardwidgets.panel.host import START_PAGE

README = Path(__file__).parents[1] / "README.md"
OPENING, CLOSING = "<!-- badges -->", "<!-- /badges -->"


def badges(address: str, ref: str) -> str:
    """Markdown for Binder's badge and, on GitHub, the site's link and the test workflow's badge."""
    url = urlsplit(re.sub(r"^git@([^:/]+):", r"https://\1/", address.strip()))
    project = url.path.strip("/").removesuffix(".git")
    host = url.netloc.lower().removeprefix("www.")
    if url.scheme not in ("http", "https") or not host or not project or "@" in host:
        raise ValueError("give the repository's public https address, with no user or password")
    if host == "github.com":
        if project.count("/") != 1:
            raise ValueError("a GitHub address ends with the owner and the repository's name")
        source = f"gh/{project}"
    elif host == "gitlab.com":
        source = f"gl/{quote(project, safe='')}"
    else:
        source = f"git/{quote(url.geturl(), safe='')}"
    page = quote(f"voila/render/en/{START_PAGE}", safe="")
    binder = f"https://mybinder.org/v2/{source}/{quote(ref, safe='')}?urlpath={page}"
    lines = [f"[![Open the course on Binder](https://mybinder.org/badge_logo.svg)]({binder})"]
    if host == "github.com":
        owner, name = project.split("/")
        domain = f"{owner.lower()}.github.io"
        # A repository named after the domain is served from its root.
        site = f"https://{domain}/" + ("" if name.lower() == domain else f"{name}/")
        lines.insert(0, f"**[Open the course in your browser]({site})**")
        workflow = f"https://github.com/{project}/actions/workflows/test.yml"
        lines.append(f"[![Tests]({workflow}/badge.svg)]({workflow})")
    return "\n".join(lines)


def with_badges(readme: str, markdown: str) -> str:
    """`readme` with the badges in place of the old ones, or else under its title."""
    block = f"{OPENING}\n{markdown}\n{CLOSING}"
    before, _opening, rest = readme.partition(OPENING)
    if CLOSING in rest:
        return before + block + rest.partition(CLOSING)[2]
    title, _newline, body = readme.partition("\n")
    return f"{title}\n\n{block}\n{body}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("address", help="the repository's public address")
    parser.add_argument("--ref", default="HEAD", help="the branch or tag that Binder builds")
    options = parser.parse_args()
    try:
        markdown = badges(options.address, options.ref)
    except ValueError as error:
        sys.exit(f"No badges made: {error}.")
    README.write_bytes(with_badges(README.read_bytes().decode(), markdown).encode())
    print(markdown)


if __name__ == "__main__":
    main()
