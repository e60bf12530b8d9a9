"""The upper halves of the king, queen and jack. Each is drawn about the middle of its face."""

from rules.cards import Rank, Suit

RED, BLUE, GOLD = "#c33", "#258", "#fc4"
_SKIN, _WHITE, _GREY, _BROWN, _GREEN = "#fdb", "#fff", "#ccd", "#853", "#386"

# A coat and its trimming for each suit.
_CLOTHES = {
    Suit.CLUBS: (_GREEN, RED),
    Suit.SPADES: (BLUE, RED),
    Suit.HEARTS: (RED, BLUE),
    Suit.DIAMONDS: (RED, _GREEN),
}

_COAT = "M-7 11Q-22 13-26 24T-43 44L31 26Q28 14 7 11z"
_SASH = "M-37 39 30 23l1 3L-43 44z"
_HAND = "M22 13h5q3 3 0 7h-5q-3-3 0-7m2 2h4m-4 3h4"
_FACE = "M-9-9V1Q-8 11 0 12 8 11 9 1V-9z"
_BROWS_AND_NOSE = "M-7-4q2-2 5 0M2-4q3-2 5 0M0-2l-1 5h2"
_EYES = '<path d="M-4-1h.1M4-1h.1" stroke-width="2"/>'


def figure(rank: Rank, suit: Suit) -> str:
    coat, trimming = _CLOTHES[suit]
    layers = {Rank.KING: _king, Rank.QUEEN: _queen, Rank.JACK: _jack}[rank](coat, trimming)
    paths = "".join(f'<path d="{outline}" fill="{fill}"/>' for fill, outline in layers)
    return (
        '<g transform="translate(56 35)" stroke="#223" stroke-width=".8" stroke-linecap="round">'
        f"{paths}{_EYES}</g>"
    )


def _king(coat: str, trimming: str) -> list[tuple[str, str]]:
    """Crowned and bearded, in ermine, with a sword."""
    return [
        (_WHITE, "M22 20V-18l3-6 3 6V20M25-16V9"),
        (coat, _COAT),
        (trimming, "M-8 20-10 35 8 31V20"),
        (_WHITE, "M-7 10Q-21 13-24 20-2 35 22 18 17 12 7 10M-17 18v2m6 1v2m21-3v2m6-5v2"),
        (_GREY, "M-10-10Q-14-2-13 3-19 11-8 11H8Q19 11 13 3 14-2 10-10"),
        (_SKIN, _FACE + _BROWS_AND_NOSE + _HAND),
        (_GREY, "M-9 1Q-11 16 0 23 11 16 9 1 6 7 0 4-6 7-9 1M-6 9Q-2 9 0 6 2 9 6 9M0 12v6"),
        (trimming, "M-11-12Q-12-24 0-24T11-12"),
        (GOLD, f"M-11-8-16-24-7-17 0-28 7-17 16-24 11-8zM-12-12H12M18 9H32v3H18z{_SASH}"),
    ]


def _queen(coat: str, trimming: str) -> list[tuple[str, str]]:
    """Long-haired, in a coronet and a lace collar, with a flower."""
    return [
        (_GREEN, "M24 22V0 14Q25 7 32 6 31 13 24 14"),
        (coat, _COAT),
        (trimming, "M-15 14-8 35 5 32 15 14"),
        (GOLD, f"M0-15C-19-15-11 2-18 12Q-20 21-8 18H8Q20 21 18 12C11 2 19-15 0-15{_SASH}"),
        (_WHITE, "M-13 16Q-15 23-8 24-6 30 0 27 6 30 8 24 15 23 13 16z"),
        (_SKIN, "M-4 9Q-3 15-10 16 0 29 10 16 3 15 4 9"),
        (_SKIN, f"M0-11Q-3-6-9-5-9 9 0 12 9 9 9-5 3-6 0-11{_BROWS_AND_NOSE}{_HAND}"),
        (RED, "M-3 7Q0 5 3 7 0 10-3 7M0 17l2 2-2 3-2-3z"),
        (RED, "M24 2Q16 0 18-10L22-7 24-12 26-7 30-10Q32 0 24 2"),
        (trimming, "M-9-12-13-22Q-7-16-6-24-2-17 0-27 2-17 6-24 7-16 13-22L9-12Q0-16-9-12"),
    ]


def _jack(coat: str, trimming: str) -> list[tuple[str, str]]:
    """Young, in a feathered cap and a striped doublet, with a halberd."""
    return [
        (_WHITE, "M24 22V-18l1-9 2 9v4l6-4q4 7 0 14l-6-4V22"),
        (coat, _COAT),
        (GOLD, f"M-17 15-20 35l5-1 3-22M17 15V26l-5 1V12M-2 20h4v3h-4zm0 5h4v3h-4z{_SASH}"),
        (_BROWN, "M-10-10Q-13-2-14 6-12 11-6 9H6Q12 11 14 6 13-2 10-10"),
        (_WHITE, "M-5 9-10 13-6 21 0 15 6 21 10 13 5 9"),
        (_SKIN, f"{_FACE}{_BROWS_AND_NOSE}M-3 7q3 2 6 0{_HAND}"),
        (trimming, "M-11-6C-25-13-13-22 2-21S19-12 11-9z"),
        (_WHITE, "M6-13Q8-33-19-25-4-24 6-13"),
        (GOLD, "M-11-6v-4L11-13v4z"),
    ]
