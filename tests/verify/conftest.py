from copy import copy

import pytest

from poster.design.assets import load_assets
from poster.design.settings import load_design
from poster.pipeline import Pipeline
from tests.verify.planting import EXCERPT


@pytest.fixture
def failures(solution):
    """The names of the checks that a design's picture fails, drawn afresh."""

    def failed(settings):
        design = load_design(None, EXCERPT | settings)
        pipeline = Pipeline()
        pipeline.solved.solution = copy(solution)  # or a cache would answer, or keep the fault for a later test
        return {check.name for check in pipeline.view(design, load_assets(design)).checks if not check.passed}

    return failed
