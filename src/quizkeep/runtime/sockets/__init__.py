"""WebSockets: a second transport for the streaming RPCs whose protos give them a `socket` path."""
