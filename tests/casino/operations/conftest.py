import pytest

from casino.local.postgres.cluster import Cluster
from tests.casino.operations.served import CLIENT_SECONDS, Served
from tests.stack import Stack, wait_until


@pytest.fixture(
    scope="session", params=[pytest.param(how, marks=pytest.mark.long) for how in ("up", "serve")]
)
def served(request, tmp_path_factory, with_database):
    """One web process, so that no request gets through by luck on another."""
    home = with_database(tmp_path_factory.mktemp(request.param))
    env = {
        "PITBOOK_WEB_WORKERS": "1",
        "PITBOOK_TASK_WORKERS": "1",
        "PITBOOK_CLIENT_SECONDS": str(CLIENT_SECONDS),
    }
    if request.param == "up":
        with Stack(home, env=env).start() as stack:
            yield Served(stack)
        return
    cluster = Cluster(home, durable=False)
    env["DATABASE_URL"] = f"postgresql://pitbook@/pitbook?host={cluster.sockets}"
    with cluster.running(), Stack(home, env=env) as stack:
        stack.process = stack.spawn("serve", "web", f"--port={stack.port}")
        wait_until(lambda: stack.process.poll() is not None or stack.is_healthy())
        yield Served(stack)
