"""The `quizkeep` command. `main` starts it, `commands` holds the commands, and the other modules are shared by them."""

import os

# Set these before gRPC is imported, or its own log lines would be mixed into the commands' output.
os.environ.setdefault("GRPC_VERBOSITY", "NONE")
os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")
