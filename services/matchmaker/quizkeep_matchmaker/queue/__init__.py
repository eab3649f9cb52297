"""The queue, where strangers wait to be paired."""
