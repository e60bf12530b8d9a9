"""Playing at an Avinas table, and checking what its page gives away."""

from cardwidgets.drawing.art import card_image
from cardwidgets.language import card_name


def move(table):
    """One step of the table, or its seat's first legal move."""
    if timer := table.page.select_one("[data-after]"):
        table.tick(timer)
        return table
    for action in ("lead", "step", "knock", "bid"):
        if table.values(action):
            return table.click(action)
    deal = table.panel.game.match.deal
    if table.values("trump"):
        return table.click("trump", deal.legal_trumps()[0])
    return table.click("card", deal.legal_cards()[0])


def assert_no_secret_in(html, deal, seat):
    """Worked out from the deal, not from the view that the table draws."""
    hidden = {card for other, hand in enumerate(deal.hands) if other != seat for card in hand}
    if deal.trick and deal.trick.face_down and deal.trick.leader != seat:
        hidden.add(deal.trick.cards[0])
    for holder, card in deal.counting_cards:
        peeked = deal.ruleset.exposes_eight and (holder - deal.dealer) % 2 == 0
        if not peeked or seat == deal.dealer or str(card).startswith("7"):
            hidden.discard(card)
    for card in hidden:
        assert not any(form in html for form in (str(card), card_name(card), card_image(card)))
    if (
        deal.bids
        and seat != deal.declarer
        and not (deal.tricks or (deal.trick and deal.trick.cards))
    ):
        assert "Trumps:" not in html and " as trumps" not in html
