"""The rules for someone who knows no card game. A word in *stars* is explained where it stands."""

from cardwidgets.language import _


def ging_ideas() -> dict[str, str]:
    return {
        "count": _(
            "Clubs ♣, spades ♠, hearts ♥ and diamonds ♦ are the four *suits*. Add up your cards, "
            "your *hand*, suit by suit: J, Q and K are worth 10. The best total is your *count*."
        ),
        "chips": _(
            "You are A, and will play four *rounds*. Everyone has put two *chips* on the "
            "*layout*, in the middle."
        ),
        "pay": _(
            "The two best counts each take a chip from the layout's corners. The other two each "
            "put one back."
        ),
        "elder": _(
            "A tie goes to the *elder* hand. The player after the *dealer*, who gave out the "
            "cards, is *eldest*, and the rest follow clockwise."
        ),
        "combination": _(
            "Five rare hands are *combinations*. From the highest: a *flush* is all one suit; "
            "*four sevens*; a *ging* is a suit that totals exactly 37; *gentlemen* is only J, Q "
            "and K; *bare shoulders* is no J, Q or K."
        ),
        "sweep": _(
            "The highest combination *sweeps*: it takes all eight chips from the layout. For "
            "another round, everyone puts down two again."
        ),
    }
