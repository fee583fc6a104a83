import sys

import pytest

from tests.support.command import run_after

# This process's own `ru_maxrss` would count what pytest held when it started it.
PEAKS = """
import atexit, re, resource
@atexit.register
def report():
    own = re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
    print(own, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
def test_a_default_render_with_its_largest_child_stays_under_150_mb():
    kilobytes = [int(each) for each in run_after(PEAKS, "render").stdout.split()]
    assert min(kilobytes) > 10_000
    assert sum(kilobytes) * 1024 < 150e6
