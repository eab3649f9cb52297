"""`python -m chaos.stack.patched_service MODULE:FUNCTION SERVICE` calls the function, and then runs the service."""

import pkgutil
import sys

from quizkeep.runtime import service

if __name__ == "__main__":
    pkgutil.resolve_name(sys.argv[1])()
    service.serve(sys.argv[2])
