"""A running stack whose processes, connections and disk can be broken."""
