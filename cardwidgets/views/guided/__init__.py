"""A whole deal of Avinas, played by the learner with a commentary."""

from cardwidgets.views.guided.guided_deal import GuidedDeal

__all__ = ["GuidedDeal"]
