"""What the site puts round a page, and the files that lead to one."""

import json
from pathlib import PurePath

import htpy as h
from markupsafe import Markup

from cardwidgets.drawing.document import draw_document
from cardwidgets.hosts.site.visit import NAME_CELL
from cardwidgets.hosts.web.pages import Page
from cardwidgets.language import LANGUAGES, _, pgettext, speaking
from cardwidgets.panel import START_PAGE

START = START_PAGE.replace(".ipynb", ".html")
LICENCES = "licences.txt"
MANIFEST = "manifest.json"
ICON = "icon.png"
APP = {
    "name": "cardschool",
    "start_url": "./",
    "display": "minimal-ui",
    "theme_color": "#1d5c3a",
    "background_color": "#1d5c3a",
    "icons": [{"src": ICON, "sizes": "512x512", "type": "image/png"}],
}

# In the oldest JavaScript, since these must not fail in browsers that cannot read the rest.
_START_WORKER = Markup(
    "if(window.Worker&&window.WebAssembly&&WebAssembly.compileStreaming&&window.DecompressionStream)"
    '{var workerAddress="../static/%s",worker=new Worker(workerAddress,{type:"module"}),'
    "earlyNews=[];worker.onmessage=worker.onerror=function(event){earlyNews.push(event)}}"
)
"""First on the page, so that Python starts while the rest is fetched. carrier.js takes it over."""
_RELOAD_IF_OLD = Markup(
    "if(window.fetch&&performance.navigation.type!=1&&!(navigator.serviceWorker||{}).controller)"
    'fetch(location.href,{cache:"no-cache"}).then(function(reply){return reply.text()})'
    ".then(function(page){"
    r'if(/static\/course-\w+\.js/.test(page)&&page.indexOf("%s")<0)location.reload()}).catch(Object)'
)
"""Where a server sends no cache headers, a browser shows its own copy without asking, unless this
is a reload or offline.js answers. It stands in the page, since an old script may be gone."""
_UNLESS_STARTED = Markup(
    'addEventListener("load",function(){var root=document.documentElement;'
    'if(!root.getAttribute("data-python"))root.setAttribute("data-python","unable")})'
)


def document(page: Page, script: str, styles: str, worker: str, editor: str) -> str:
    language, _slash, name = page.name.partition("/")
    head = [
        h.script[_START_WORKER % worker],
        h.link(rel="manifest", href=f"../{MANIFEST}"),
        h.link(rel="apple-touch-icon", href=f"../{ICON}"),
        h.script[_RELOAD_IF_OLD % script],
        h.script[_UNLESS_STARTED],
    ]
    edition = PurePath(script).stem  # In an address, it keeps a browser from using an older copy.
    with speaking(language):
        links = h.footer(".cs-site-foot")[
            h.p(".cs-kept")[_("Your work is kept in this browser, until its data is cleared.")],
            h.button(".cs-backup", type="button")[_("Download everything")],
            h.a(href=f"{name}.ipynb?{edition}", download=True)[
                _("Download this page as a notebook")
            ],
            h.a(href=f"../{LICENCES}?{edition}")[_("Licences")],
        ]
        editing = bool(page.notebook) and _draw_editor(page, name, editor)
        top, foot = [h.div(".cs-site-top", data_cell=NAME_CELL), editing], [links, _draw_notes()]
        return page.document(script, styles, head, top, foot)


def _draw_editor(page: Page, name: str, folder: str) -> h.Node:
    """What editor.js needs, and how to use it."""
    afresh = _("Your code and progress are kept. Python has started afresh.")
    stuck = _("It gave no answer, and was stopped. Is there a loop that never ends?")
    about = {
        "data-editor": f"{folder}/editor.js",
        "data-lesson": name,
        "data-notebook": page.notebook,
        "data-label": _("Python code"),
        "data-reset": _("Replace your code in this cell with the original?"),
        "data-stopped": f"{_('It was stopped.')} {afresh}",
        "data-stuck": f"{stuck} {afresh}",
    }
    buttons = {
        "stop": _("Stop"),
        "patient": _("Run with no time limit"),
        "reset": _("Restore the original"),
    }
    how = _("Change any cell and press Run. Your code is kept as you type.")
    keys = _("Shift+Enter runs a cell. Tab indents; to leave the cell, press Esc and then Tab.")
    left = _("Your code from cells that this lesson no longer has")
    return h.div(".cs-panel", about)[
        h.link(rel="stylesheet", href=f"../{folder}/editor.css"),
        h.p[how, " ", h.span("#cs-keys")[keys]],
        h.a(".cs-button", href=f"{name}.ipynb", download=True)[_("Download my notebook")],
        h.details(hidden=True)[h.summary[left], h.pre(".cs-source", tabindex=0)],
        h.template[
            h.div(".cs-code-bar")[
                h.button(".cs-button.cs-primary", value="run")[pgettext("a cell of code", "Run")],
                [h.button(".cs-button", value=value)[text] for value, text in buttons.items()],
                h.progress(aria_label=_("Running")),
            ]
        ],
    ]


def _draw_notes() -> h.Node:
    unable = _(
        "This browser cannot run the exercises, but you can read the lessons. To take part, use "
        "a recent Chrome, Edge, Firefox or Safari, with JavaScript on."
    )
    failed = _(
        "The exercises could not be loaded, or have stopped. Check the connection and reload the "
        "page. If that does not help, try a newer browser. You can still read the lessons."
    )
    backup = h.button(".cs-button.cs-backup", type="button")[_("Download everything")]
    return h.div(".cs-site-notes")[
        h.label(".cs-wait")[
            _("Getting ready. You can already read and click."), h.progress(value=0)
        ],
        h.noscript[h.p[unable]],
        h.p(".cs-unable", role="alert")[unable],
        h.p(".cs-failed", role="alert")[failed],
        h.p(".cs-unsaved", role="alert")[
            h.span(".cs-full")[_("This browser's storage is full.")],
            h.span(".cs-refused")[_("This browser refuses to store anything for this page.")],
            " ",
            _("Your work is not being saved, and will last only until you close the page."),
            " ",
            backup,
        ],
        h.p(".cs-remind", role="alert")[
            _("This browser may clear your work without asking. Keep a copy of it."),
            " ",
            backup,
            " ",
            h.button(".cs-button.cs-later", type="button")[_("Not now")],
        ],
    ]


def entrance(pages: list[Page]) -> str:
    """index.html, which leads to the start page in the first of the browser's languages we have."""
    choose = (
        f"var ours={json.dumps(LANGUAGES)},asked=(navigator.languages||[]).map(function(each)"
        "{return each.slice(0,2)}).filter(function(each){return ours.indexOf(each)>=0});"
        f'location.replace((asked[0]||ours[0])+"/{START}")'
    )
    titles = {f"{page.name}.html": page.title for page in pages}
    starts = {code: title for code in LANGUAGES if (title := titles.get(f"{code}/{START}"))}
    links = [h.p[h.a(href=f"{code}/{START}", lang=code)[title]] for code, title in starts.items()]
    return draw_document(LANGUAGES[0], starts[LANGUAGES[0]], h.script[Markup(choose)], links)
