"""The tables `log` and `matches` are used only through the match service's store."""

import re
from pathlib import Path

import quizkeep_match

PACKAGE = Path(quizkeep_match.__file__).parent


def files_with(pattern):
    return [
        str(file.relative_to(PACKAGE))
        for file in sorted(PACKAGE.rglob("*.py"))
        for _ in re.findall(pattern, file.read_text())
    ]


def test_only_the_store_has_sql_on_the_log_and_the_matches():
    files = files_with(r"\b(?:FROM|JOIN|INTO|UPDATE|TABLE)\s+(?:match\.)?(?:log|matches)\b")

    assert set(files) == {"store/claims.py", "store/log.py", "store/matches.py"}


def test_the_log_has_one_insert_and_one_query():
    assert files_with(r"INTO log\b") == files_with(r"(?:FROM|JOIN) log\b") == ["store/log.py"]
