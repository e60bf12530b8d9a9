"""HTML for cards, tables and controls, shared by widgets, stored pictures and paper.

Layout is in inline styles because an untrusted notebook drops every style sheet.
"""
