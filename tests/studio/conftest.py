import pytest


@pytest.fixture(params=["open_page", "open_in_firefox"])
def open_in_both(request):
    return request.getfixturevalue(request.param)
