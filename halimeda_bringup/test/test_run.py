"""`halimeda run` and the nodes' executables, as a user starts them."""

import os
import re
import shutil
import signal
import subprocess
import sys

import psutil
import pytest

from halimeda_bringup.harness import Probe, private_graph
from halimeda_bringup.stack import NODES

RUN = [sys.executable, "-P", "-m", "halimeda_perception", "run"]


@pytest.fixture(autouse=True)
def private(monkeypatch, tmp_path):
    monkeypatch.setenv("ROS_HOME", str(tmp_path))
    with private_graph():
        yield


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["--model", "absent"], "absent is not a model bundle"),
        (["--params", "broken.yaml"], "broken.yaml"),
        (["--set", "treshold=3"], "no node has a parameter treshold"),
        (["--set", "dense_percent=1"], "must rise"),
        (["--namespace", "two words"], "two words"),
    ],
)
def test_a_bad_start_ends_with_its_reason(tmp_path, words, reason):
    (tmp_path / "broken.yaml").write_text("model: [")
    result = subprocess.run([*RUN, *words], capture_output=True, text=True, cwd=tmp_path, timeout=60)
    assert result.returncode == 2
    assert reason in result.stderr.partition("halimeda run: error: ")[2]
    assert "Traceback" not in result.stderr


@pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
def test_no_node_contacts_another_host(tmp_path, toy):
    """Libraries that call home keep quiet under CI and pytest, and DDS is native code: hence the child."""
    hidden = re.compile("CI$|PYTEST|GITHUB_|TF_BUILD|JENKINS|OPENVINO|.*_proxy$", re.IGNORECASE)
    environment = {name: value for name, value in os.environ.items() if not hidden.match(name)}
    calls = tmp_path / "calls"
    trace = [
        "strace",
        "-f",
        "--seccomp-bpf",
        "-s0",
        "-e",
        "trace=connect,sendto,sendmsg,sendmmsg",
        "-o",
        calls,
    ]
    command = [*trace, *RUN, "--namespace", "auv"]
    with (
        subprocess.Popen(command, env=environment | {"HOME": str(tmp_path)}) as tracer,
        Probe(namespace="/auv") as probe,
    ):
        try:
            probe.wait_until_active(*NODES)
            probe.estimate(toy.picture(0))
        finally:
            children = psutil.Process(tracer.pid).children()
            for child in children:
                child.send_signal(signal.SIGINT)
            for hung in psutil.wait_procs(children, timeout=20)[1]:
                hung.kill()
    assert tracer.returncode == 0

    own = {address.address for addresses in psutil.net_if_addrs().values() for address in addresses}
    pattern = r'sin6?_port=htons\((\d+)\).*?(?:inet_addr\(|AF_INET6, )"([^"]+)"'
    destinations = set(re.findall(pattern, calls.read_text()))
    assert destinations, "DDS must have been seen, or the trace shows nothing"
    # DDS's ports begin at 7400; a name lookup or a proxy on this computer would use a lower one.
    assert {(port, host) for port, host in destinations if host not in own or int(port) < 7400} == set()
