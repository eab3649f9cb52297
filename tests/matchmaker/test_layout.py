import re
from pathlib import Path

import quizkeep_matchmaker


def test_only_the_store_holds_sql():
    sources = Path(quizkeep_matchmaker.__file__).parent.rglob("*.py")

    folders = {path.parent.name for path in sources if re.search(r"\.db\b|SELECT ", path.read_text())}

    assert folders == {"store"}
