import os

# The tests already fill every core, and numpy's threads spin while they wait for one.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
