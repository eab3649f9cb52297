"""Disputes, from a player's complaint to its remedy.

`case_actions` opens a case, and `case_analysis` reads its `findings` from the log. `verdicts` previews and gives a
verdict, and `remedies` applies it. Nothing here writes to the log or touches a live match.
"""
