"""Plays real matches through the gateway while breaking everything behind it, and then checks what was promised."""

import os

# This process holds the players' gRPC channels, and forks only to exec the stack's programs.
os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")
