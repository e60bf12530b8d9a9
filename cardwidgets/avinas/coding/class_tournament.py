"""The teacher's page for a tournament of a class's bots."""

from functools import partial
from itertools import count

from htpy import Node, b, code, div, li, p, ul

from cardwidgets.avinas.coding.league import League
from cardwidgets.avinas.coding.measuring import draw_league
from cardwidgets.avinas.replay import AvinasReplay
from cardwidgets.avinas.table.levels import LEVELS
from cardwidgets.coding.check_panel import python, with_code
from cardwidgets.coding.entries import MOST_BYTES, Entry, Source, cells_of, read_entries
from cardwidgets.drawing import bar, button, fold, select, text_field, upload_button
from cardwidgets.errors import UserError
from cardwidgets.exercises.parts import read_number
from cardwidgets.language import Message, _, side_name, user_error
from cardwidgets.panel import Draft, Event, Work
from cardwidgets.play.replay import Replay
from cardwidgets.unpacking import File, LeftOut
from cardwidgets.wording import sentences
from rules.avinas import BASIC
from rules.avinas.record import Record

MOST_BOTS = 60
PACKS = ("20", "50", "200", "1000")
_SAMPLE = "def my_bot(view):\n    return view.legal_cards[{}]"
_BUILT_IN = "from rules.avinas import coach\nmy_bot = coach.RuleOfThumb()"


class ClassTournament(Replay):
    """Loading a file only reads it. Its code runs when the teacher presses the button."""

    personal = False
    key_pattern = "ClassTournament"
    describe = Message("A tournament of your class's bots.")

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.league: League | None = None
        self._refused: list[LeftOut] = []
        self._packs, self._runs = "200", 0
        self._results: Node = None
        super().__init__()

    def draft(self) -> Draft:
        return {}

    def state(self) -> object:
        return len(self.entries), self._runs, super().state()

    def on_bots(self, event: Event) -> None:
        sent = [(file.name, file.data) for file in event.files if file.data is not None]
        entries, self._refused = read_entries([File(n, len(d), partial(bytes, d)) for n, d in sent])
        too_big = _("It is too big to be a bot.")
        self._refused += [LeftOut(file.name, too_big) for file in event.files if file.data is None]
        for entry in entries:
            try:
                self._enter(entry)
            except UserError as error:
                self._refused.append(LeftOut(entry.name, str(error)))
        self._count()

    def on_samples(self, event: Event) -> None:
        self._enter(Entry(_("First legal card"), _SAMPLE.format(0)))
        self._enter(Entry(_("Last legal card"), _SAMPLE.format(-1)))
        self._count()

    def on_thumb(self, event: Event) -> None:
        self._enter(Entry(LEVELS["thumb"].name(), _BUILT_IN))
        self._count()

    def on_remove(self, event: Event) -> None:
        self.entries = [entry for entry in self.entries if entry.name != event.value]
        self._count()

    def _count(self) -> None:
        entered = _("Bots entered: {n}.", n=len(self.entries))
        self.say(sentences(entered, "" if self._runs else _("Nothing has been run.")))

    def _enter(self, entry: Entry) -> None:
        taken = dict(self.entries)
        names = (entry.name if n == 1 else f"{entry.name} ({n})" for n in count(1))
        name = next(name for name in names if taken.get(name, entry.source) == entry.source)
        if name not in taken:
            if len(taken) >= MOST_BOTS:
                raise user_error("A tournament takes {n} bots at most.", n=MOST_BOTS)
            self.entries.append(Entry(name, entry.source))

    def on_run(self, event: Event) -> Work[None]:
        if self.host.room:
            raise user_error("A room never runs anyone's code. Open this page in JupyterLab.")
        if len(self.entries) < 2:
            raise user_error("A tournament needs two bots that work.")
        self._packs, self._runs = event.fields["packs"], self._runs + 1
        self.say("")
        league = League(self.entries, int(self._packs))
        yield from self.work(_("The bots are playing."), league.play())
        table = league.table()
        self.league, self.recording = league, None
        self._results = draw_league(table) if table else None
        if not table:
            raise user_error("A tournament needs two bots that work.")
        top = [row.name for row in table.rows if row.points.mean == table.rows[0].points.mean]
        self.say(_("Top of the table: {name}.", name=", ".join(top)), "right")

    def on_replay(self, event: Event) -> None:
        assert self.league
        pack, packs = read_number(event.fields["pack"]), len(self.league.deals)
        first, second = int(event.fields["first"]), int(event.fields["second"])
        if not 1 <= pack <= packs:
            raise user_error("The packs are numbered from 1 to {n}.", n=packs)
        if first == second:
            raise user_error("Choose two different bots.")
        self._open(AvinasReplay(Record(BASIC, (self.league.deal(pack - 1, first, second),))))

    def draw(self) -> Node:
        return [
            bar(
                upload_button(_("Load pupils' bots"), "bots", MOST_BYTES, multiple=True),
                button(_("Add the rule-of-thumb player"), "thumb"),
                button(_("Add two sample bots"), "samples"),
            ),
            [p(".cs-note")[code[name], ": ", with_code(why)] for name, why in self._refused],
            bool(self.entries) and self._draw_entries(),
            self._draw_results(self.league) if self.league else None,
            div(data_key="replay")[super().draw()] if self.recording else None,
        ]

    def draw_footer(self) -> Node:
        return None

    def _draw_entries(self) -> Node:
        warning = _(
            "This button runs your pupils' code on this computer. That code can do whatever you "
            "can: read, change or delete your files. Open a name above to read its code first."
        )
        return div(data_key="entries")[
            [
                fold(name, f"bot:{name}", _code(source), button(_("Take it out"), "remove", name))
                for name, source in self.entries
            ],
            p(".cs-note")[warning],
            bar(
                select(_("Packs"), "packs", {each: each for each in PACKS}, self._packs),
                button(_("Run the pupils' code"), "run", primary=True),
            ),
        ]

    def _draw_results(self, league: League) -> Node:
        names = {str(bot): league.entries[bot].name for bot in league.bots}
        failed = {bot: errors for bot, errors in sorted(league.cell_errors.items()) if errors}

        def line(bot: int, why: str = "") -> Node:
            errors = [div[code[each]] for each in failed.get(bot, ())]
            return li[b[league.entries[bot].name], ". ", with_code(why), errors]

        out = [line(*each) for each in sorted(league.out.values())]
        doubtful = [line(bot) for bot in league.bots if bot in failed]
        warning = _("Some of their code failed, so these may not be the bots that were meant:")
        return div(data_key=f"results:{self._runs}")[
            self._results,
            bool(doubtful) and [p[b[warning]], ul[doubtful]],
            bool(out) and [p[b[_("Left out of the tournament:")]], ul[out]],
            len(names) > 1
            and bar(
                text_field(_("Pack number"), "pack", 1, numeric=True),
                select(f"{side_name(0):Cap}", "first", names, league.bots[0]),
                select(f"{side_name(1):Cap}", "second", names, league.bots[1]),
                button(_("Replay this deal"), "replay"),
            ),
        ]


def _code(source: Source) -> Node:
    return [
        [n > 0 and div(".cs-quiet")[_("cell {cell}", cell=n)], python(text)]
        for n, text in cells_of(source).items()
    ]
