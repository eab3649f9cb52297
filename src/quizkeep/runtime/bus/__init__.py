"""Events between services, over NATS."""
