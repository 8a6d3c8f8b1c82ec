"""Both adapters, under the calls that ConvLab-3's pipeline agent makes."""

import ast
import os
import sys
from pathlib import Path

import pytest

from dst_core import convlab_client
from dst_core.convlab import ConvLabDST
from dst_core.convlab_client import RemoteDST
from train.benchmarks.server import running_app


@pytest.fixture(scope="module")
def address():
    with running_app("--checkpoint", "sst", env=os.environ | {"SLOTGRAPH_PASSWORD": "chalk"}) as server:
        yield server.address


@pytest.fixture
def local(load):
    return ConvLabDST(load("sst"))


@pytest.fixture
def remote(address, local):
    return RemoteDST(address, local.state["belief_state"], "sst", password="chalk")


@pytest.mark.parametrize("adapter", ["local", "remote"])
def test_the_adapter_follows_convlabs_pipeline_agent(request, adapter):
    dst = request.getfixturevalue(adapter)
    dst.state["history"] += [["sys", "null"], ["user", "I need a train leaving after 17:15."]]
    belief = dst.update("I need a train leaving after 17:15.")["belief_state"]
    assert (belief["train"]["leave at"], belief["hotel"]["price range"]) == ("17:15", "")
    assert belief["hospital"] == {"department": ""}
    saved = dst.to_cache()
    assert dst.update_turn("Which day?", "Monday")["belief_state"]["train"]["day"] == "monday"
    dst.from_cache(saved)
    assert dst.update("On Friday please")["belief_state"]["train"]["day"] == "friday"
    with pytest.raises(ValueError, match="not dialogue acts"):
        dst.update([["inform", "train", "day", "monday"]])
    dst.init_session()
    assert dst.update("a cheap hotel")["belief_state"]["train"]["leave at"] == ""


def test_the_agents_opening_is_no_line(local):
    local.state["history"] += [["sys", "null"]]
    local.update("Hello")
    assert [trace.turn.system for trace in local.traces] == [""]


def test_the_servers_refusals_reach_the_caller(address, remote):
    with pytest.raises(ValueError, match="at most 500 characters"):
        remote.update("la " * 200)
    for password in ("", "wrong"):
        with pytest.raises(ConnectionError, match="password"):
            RemoteDST(address, {}, password=password)
    with pytest.raises(ValueError, match="train-day, which the belief state"):
        RemoteDST(address, {"hotel": {}}, password="chalk").update("A train on Monday")


def test_the_client_stands_alone_on_an_old_python():
    nodes = list(ast.walk(ast.parse(Path(convlab_client.__file__).read_text("utf-8"), feature_version=(3, 8))))
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [name.name for node in nodes if isinstance(node, ast.Import) for name in node.names]
    assert {module.partition(".")[0] for module in modules} <= sys.stdlib_module_names
