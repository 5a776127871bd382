import pytest

pytest.register_assert_rewrite("harness", "mid_battle", "sites", "sweeps")

from clubs import Club  # noqa: E402
from harness import Home, utc  # noqa: E402
from mid_battle import MidBattle  # noqa: E402
from pages import open_browser  # noqa: E402
from servers import Certificates  # noqa: E402


@pytest.fixture
def home(tmp_path, request):
    return Home(tmp_path / "home", sanitized=not request.node.get_closest_marker("unsanitized"))


@pytest.fixture
def ford(home):
    """A home with the teaching battle just begun, and an umpire."""
    home.new("--umpire", "umpire@example.org")
    home.run()
    return home


@pytest.fixture(scope="session")
def first_mid_battle(tmp_path_factory):
    return MidBattle(Home(tmp_path_factory.mktemp("mid_battle") / "home"))


@pytest.fixture
def mid_battle(first_mid_battle, tmp_path):
    """A siege that waits only for red's answer to a report with links and an attachment."""
    return first_mid_battle.copy(tmp_path / "home")


@pytest.fixture
def timed(tmp_path):
    """A home whose clock the test sets. It is a Monday."""
    return Home(tmp_path / "home", now=utc("2027-01-04 10:00"))


@pytest.fixture
def club(home):
    return Club(home)


@pytest.fixture
def timed_club(timed):
    return Club(timed)


@pytest.fixture(scope="session")
def authority():
    with Certificates() as certificates:
        yield certificates


@pytest.fixture
def browser(tmp_path):
    with open_browser(tmp_path / "profile") as driver:
        yield driver
