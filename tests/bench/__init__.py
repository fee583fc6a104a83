"""The benchmark. `make bench` runs it; the tests do not."""
