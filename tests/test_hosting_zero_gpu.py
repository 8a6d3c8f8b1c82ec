"""The real `spaces` package, against a mock of ZeroGPU's scheduler that has no quota left."""

import os
from urllib.parse import parse_qs, urlsplit

import httpx
import torch

from dst_core.compute.hardware import choose_device
from train.benchmarks.server import running_app

from .mock_hub import serving


def test_with_no_quota_gpt2_gives_the_reason_and_the_others_work(tiny, tmp_path):
    scheduled = []

    def schedule(method, path, body):
        if not path.startswith("/schedule"):
            return 200, {}
        scheduled.append(parse_qs(urlsplit(path).query).get("token"))
        return 429, {"left": 0, "wait": 3600}

    (tmp_path / "cgroup").write_text("0::/mock\n")
    heavy = tiny("gpt2")
    flags = ["--only", *(f"--checkpoint={one}" for one in ("relay", "sst", heavy.folder))]
    with serving(schedule) as scheduler:
        env = os.environ | {
            "SPACES_ZERO_GPU": "true",
            "SPACES_ZERO_DEVICE_API_URL": scheduler,
            "ZEROGPU_PROC_SELF_CGROUP_PATH": str(tmp_path / "cgroup"),
            "ZEROGPU_OFFLOAD_DIR": str(tmp_path / "tensors"),
            "ZEROGPU_MMAP_AUTOPRUNE_PATTERN": str(tmp_path / "nothing"),  # or it deletes from the Hub's cache
        }
        with running_app(*flags, env=env) as server, httpx.Client(base_url=server.address, trust_env=False) as client:
            component = next(one["id"] for one in client.get("config").json()["components"] if one["type"] == "html")

            def send(**event):
                body = {"data": event, "component_id": component, "fn_name": "event", "session_hash": "s"}
                headers = {"X-IP-Token": "visitor", "X-Gradio-User": "app"}
                return client.post("gradio_api/component_server/", json=body, headers=headers, timeout=60).json()

            def say(tracker, **page):
                return send(do="say", page={"tracker": tracker, **page}, arguments={"line": "a train on monday"})

            assert send(do="open")["turns"] and say("relay")["turns"] == say("sst")["turns"] == 1 and not scheduled
            refusal = say(heavy.name)["error"]
            reopened = send(do="open", page=say("sst")["page"] | {"tracker": heavy.name})
    assert "exceeded your ZeroGPU quota" in refusal and "Relay and SST need none" in refusal
    assert scheduled[0] == ["visitor"] and reopened["page"]["tracker"] == "relay" and "quota" in reopened["notice"]


def test_cudnn_is_no_back_end_of_attention_once_a_device_is_chosen():
    torch.backends.cuda.enable_cudnn_sdp(True)
    choose_device("auto")
    assert not torch.backends.cuda.cudnn_sdp_enabled() and torch.backends.cuda.mem_efficient_sdp_enabled()
