"""Which replica runs which match: leases, claims, takeovers, and forwarding calls to the owner."""
