"""The real `spaces` package, against a mock of ZeroGPU's scheduler."""

import os
from urllib.parse import parse_qs, urlsplit

import httpx
import torch

from dst_core.compute.hardware import choose_device
from train.benchmarks.server import running_app

from .mock_hub import serving

# The one part of `spaces` that needs a CUDA build of PyTorch: it moves the weights to the worker's GPU.
WITHOUT_CUDA = """
import sys, unittest.mock
weights = sys.modules["spaces.zero.torch"] = unittest.mock.Mock()
weights.is_in_bad_fork.return_value = weights.pack.return_value = weights.size.return_value = 0
"""


def test_gpt2_runs_in_the_worker_or_gives_the_reason_and_the_others_need_no_quota(tiny, tmp_path):
    scheduled = []

    def schedule(method, path, body):
        if not path.startswith("/schedule"):
            return 200, {}
        scheduled.append(parse_qs(urlsplit(path).query).get("token"))
        if scheduled[-1] == ["subscriber"]:
            return 200, {"idle": True, "nvidiaIndex": 0, "nvidiaUUID": "mock", "allowToken": "mock"}
        return 429, {"left": 0, "wait": 3600}

    (tmp_path / "cgroup").write_text("0::/mock\n")
    (tmp_path / "sitecustomize.py").write_text(WITHOUT_CUDA)
    heavy = tiny("gpt2")
    flags = ["--only", "--device=cpu", f"--schema={heavy.folder / 'schema.yaml'}"]
    flags += [f"--checkpoint={one}" for one in ("relay", tiny("sst").folder, heavy.folder)]
    with serving(schedule) as scheduler:
        env = os.environ | {
            "PYTHONPATH": str(tmp_path),
            "OMP_NUM_THREADS": "1",  # OpenMP's threads do not survive a fork
            "SPACES_ZERO_GPU": "true",
            "SPACES_ZERO_DEVICE_API_URL": scheduler,
            "ZEROGPU_PROC_SELF_CGROUP_PATH": str(tmp_path / "cgroup"),
            "ZEROGPU_OFFLOAD_DIR": str(tmp_path / "tensors"),
            "ZEROGPU_MMAP_AUTOPRUNE_PATTERN": str(tmp_path / "nothing"),  # or it deletes from the Hub's cache
        }
        with running_app(*flags, env=env) as server, httpx.Client(base_url=server.address, trust_env=False) as client:
            component = next(one["id"] for one in client.get("config").json()["components"] if one["type"] == "html")

            def send(token="visitor", **event):
                body = {"data": event, "component_id": component, "fn_name": "event", "session_hash": "s"}
                headers = {"X-IP-Token": token, "X-Gradio-User": "app"}
                return client.post("gradio_api/component_server/", json=body, headers=headers, timeout=60).json()

            def say(tracker, token="visitor"):
                return send(token, do="say", page={"tracker": tracker}, arguments={"line": "a large pizza"})

            assert send(do="open")["page"] and say("relay")["turns"] == say("sst")["turns"] == 1 and not scheduled
            refusal = say(heavy.name)["error"]
            reopened = send(do="open", page=say("sst")["page"] | {"tracker": heavy.name})
            granted = say(heavy.name, "subscriber")
            assert "html" in send("subscriber", do="effects", page=granted["page"])
    assert granted["state"] == heavy.step("a large pizza").state
    assert "exceeded your ZeroGPU quota" in refusal and "Relay and SST need none" in refusal
    assert scheduled[0] == ["visitor"] and reopened["turns"] == 1 and "quota" in reopened["notice"]


def test_cudnn_is_no_back_end_of_attention_once_a_device_is_chosen():
    torch.backends.cuda.enable_cudnn_sdp(True)
    choose_device("auto")
    assert not torch.backends.cuda.cudnn_sdp_enabled() and torch.backends.cuda.mem_efficient_sdp_enabled()
