"""What the benchmarks share: simulated players that use little CPU, and measurements of the servers."""
