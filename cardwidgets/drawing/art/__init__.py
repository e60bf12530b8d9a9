"""Our own playing cards, drawn in SVG, as addresses for `<img src>`."""

from cardwidgets.drawing.art.images import back_image, card_image, chip_image

__all__ = ["back_image", "card_image", "chip_image"]
