"""HTML for cards, tables and controls, shared by widgets, stored pictures and paper.

Layout is in inline styles because an untrusted notebook drops every style sheet.
"""

from cardwidgets.drawing.cards import (
    PLAIN,
    SIGNS,
    Look,
    Mark,
    draw_backs,
    draw_card,
    draw_cards,
    draw_fan,
    mark_name,
)
from cardwidgets.drawing.controls import (
    bar,
    button,
    checkbox,
    confirmation,
    figures,
    full_screen_button,
    link_button,
    select,
    slider,
    text_area,
    text_field,
    upload_button,
    working_bar,
)
from cardwidgets.drawing.forms import field_and_button, fold, named_rules_field
from cardwidgets.drawing.table import draw_chips, green_table, tags
