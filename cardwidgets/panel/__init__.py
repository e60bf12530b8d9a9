"""What every panel is built on: events, drafts, the host and the look."""

from cardwidgets.panel.drafts import Draft, draft_key, forget_typing, keep_draft, read_draft
from cardwidgets.panel.events import Event, Work
from cardwidgets.panel.host import ANSWERED, START_PAGE, Host, Message, current_host
from cardwidgets.panel.panel import Panel, Tone, timer
