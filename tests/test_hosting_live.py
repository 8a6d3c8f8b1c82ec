"""One running server with a password and no network: its login, its endpoint, and its page in a mock of the Hub."""

import os
import subprocess
import sys

import httpx
import pytest
from gradio_client import Client
from playwright.sync_api import expect
from starlette.responses import Response
from starlette.testclient import TestClient

from dst_core.ui import login
from dst_core.ui.limits import FREE_GUESSES, GUESS_SECONDS, MAX_API_REQUEST, MAX_UNFETCHED
from train.benchmarks.server import running_app, settle

from .browsing import say
from .conftest import ROOT

TRAIN = {"turns": [{"user": "a train on monday"}]}
# The parent's half of iframe-resizer's protocol, and of the handshake for a visitor's GPU quota.
HUB_PAGE = """<body style="margin: 0"><div style="height: 50px"></div>
<iframe src="/" scrolling="no" style="display: block; width: 100%; height: 150px; border: 0"></iframe>
<script>
  const frame = document.querySelector("iframe");
  const tell = (text) => frame.contentWindow.postMessage("[iFrameSizer]" + text, "*");
  const greeting = setInterval(tell, 100, "hub:8:false:false:32:true:false:null:bodyOffset:null:null:0");
  const describe = () => tell("pageInfo:" + JSON.stringify({ clientHeight: innerHeight, offsetTop: 50, scrollTop: 0 }));
  onresize = describe;
  onmessage = ({ data, ports }) => {
    const answer = () => ports[0].postMessage({ "X-IP-Token": "visitor" });
    if (data === "zerogpu-headers") return setTimeout(answer, 2500); // as late as on a busy laptop
    const [, height, , kind] = String(data).split(":");
    if (kind === "init") clearInterval(greeting);
    if (kind === "size") frame.style.height = height + "px";
    if (kind === "pageInfo") describe();
  };
</script>"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    cache = str(tmp_path_factory.mktemp("empty"))
    env = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": cache, "SLOTGRAPH_PASSWORD": "chalk"}
    with running_app(env=env) as server:
        yield server


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.address, trust_env=False, timeout=60) as client:
        client.post("login", data={"username": "ada", "password": "chalk"}).raise_for_status()
        yield client


@pytest.fixture
def page(browser):
    """On no address yet, since it has to log in first."""
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.on("dialog", lambda dialog: dialog.accept())
    yield page
    page.close()


def send(client, event):
    component = next(one["id"] for one in client.get("config").json()["components"] if one["type"] == "html")
    body = {"data": event, "component_id": component, "fn_name": "event", "session_hash": "s"}
    return client.post("gradio_api/component_server/", json=body).json()


def log_in(page, server, name):
    page.request.post(f"{server.address}login", form={"username": name, "password": "chalk"})


def enter(page, server, name):
    log_in(page, server, name)
    page.goto(server.address)
    settle(page)


def test_with_no_encoder_it_starts_with_sst_and_says_why(client):
    opened = send(client, {"do": "open"})
    assert opened["page"]["tracker"] == "sst" and "could not be downloaded" in opened["notice"]


def test_a_password_guards_it_and_a_logout_spares_a_namesake(server, client):
    with httpx.Client(base_url=server.address, trust_env=False) as other:
        assert other.post("gradio_api/component_server/", json={}).status_code == 401
        assert other.post("gradio_api/call/track", json={"data": [TRAIN]}).status_code == 401
        assert other.post("login", data={"username": "ada", "password": "slate"}).status_code == 400
        other.post("login", data={"username": "ada", "password": "chalk"}).raise_for_status()
        other.get("logout")
        assert other.get("config").status_code == 401 and client.get("config").status_code == 200


def test_wrong_passwords_are_slowed_and_right_ones_cost_nothing(monkeypatch):
    waits = []

    async def note(seconds):
        waits.append(seconds)

    async def check(scope, receive, send):
        await Response(status_code=200 if scope["query_string"] == b"right" else 400)(scope, receive, send)

    def try_passwords(address, *passwords):
        client = TestClient(guarded, client=(address, 1))
        return [client.post(f"/login?{one}").status_code for one in passwords]

    monkeypatch.setattr(login, "sleep", note)
    monkeypatch.setattr(login, "monotonic", lambda: 100.0)
    guarded = login.Login(check)
    statuses = try_passwords("a", *["right"] * 50, *["wrong"] * 40)
    assert waits[: 52 + FREE_GUESSES] == [0] * (50 + FREE_GUESSES) + [GUESS_SECONDS, 2 * GUESS_SECONDS]
    assert statuses[-1] == 429 and try_passwords("b", "right") == [200] and waits[-1] == 0


def test_gradios_client_gets_its_answer(server):
    client = Client(server.address, auth=("ada", "chalk"), verbose=False, analytics_enabled=False)
    tracked = client.predict(TRAIN, checkpoint="sst", api_name="/track")
    client.close()
    assert tracked["turns"][0]["state"] == {"train-day": "monday"} and tracked["tracked"]["k"] == 1


def test_unfetched_answers_are_bounded_and_a_huge_call_is_refused(client):
    def call():
        while (response := client.post("gradio_api/call/track", json={"data": [TRAIN]})).status_code == 503:
            pass
        return f"gradio_api/call/track/{response.json()['event_id']}"

    kept = call()
    for _ in range(MAX_UNFETCHED + 2):
        assert "monday" in client.get(call()).text
    assert "monday" in client.get(kept).text
    first, *_, last = [call() for _ in range(MAX_UNFETCHED + 1)]
    assert client.get(first).status_code == 410 and "monday" in client.get(last).text
    assert client.post("gradio_api/call/track", json={"data": 7}).status_code == 422
    huge = {"data": [TRAIN | {"blob": "x" * MAX_API_REQUEST}]}
    assert client.post("gradio_api/call/track", json=huge).status_code == 413


def test_a_lapsed_login_keeps_the_chat_for_its_owner_and_for_nobody_else(page, server):
    enter(page, server, "ada")
    say(page, "my secret train")
    page.context.clear_cookies()
    say(page, "on monday")
    expect(page.locator("#notice")).to_contain_text("login has lapsed")
    enter(page, server, "ada")
    expect(page.locator("#slotgraph")).to_contain_text("my secret train")
    page.context.clear_cookies()
    enter(page, server, "bob")
    expect(page.locator("#slotgraph")).not_to_contain_text("my secret train")


@pytest.mark.parametrize("way", ["button", "address"])
def test_after_a_logout_the_next_student_starts_afresh(page, server, way):
    enter(page, server, "student")
    say(page, "my secret train")
    page.click("#log-out") if way == "button" else page.goto(f"{server.address}logout")
    page.wait_for_selector("input[type=password]")
    assert way == "address" or "secret" not in page.evaluate("JSON.stringify(sessionStorage)")
    enter(page, server, "student")
    expect(page.locator("#slotgraph")).not_to_contain_text("my secret train")


def test_in_the_hubs_frame_nothing_is_clipped_and_events_carry_the_visitors_quota(page, server):
    log_in(page, server, "ada")
    page.add_init_script("window.supports_zerogpu_headers = true")  # as Gradio sets it once the Hub has answered
    page.route("**/hub", lambda route: route.fulfill(body=HUB_PAGE, content_type="text/html"))
    with page.expect_request("**/component_server/") as sent:
        page.goto(f"{server.address}hub")
    assert sent.value.headers["x-ip-token"] == "visitor"
    frame = page.frames[1]
    settle(frame)
    whole = "document.getElementById('slotgraph').scrollHeight <= innerHeight + 1"
    frame.wait_for_function(f"innerHeight == 750 && {whole}")
    page.set_viewport_size({"width": 390, "height": 760})
    frame.wait_for_function(f"innerHeight > 900 && {whole}")
    page.set_viewport_size({"width": 1280, "height": 720})
    frame.wait_for_function(f"innerHeight == 670 && {whole}")


def test_a_killed_verb_leaves_no_server_up(tmp_path):
    (tmp_path / "app.py").write_text("import time\nprint('Slotgraph is at once', flush=True)\ntime.sleep(120)")
    script = f"""
import pathlib, time
from train.benchmarks import server
server.HOME = pathlib.Path({str(tmp_path)!r})
with server.running_app() as running:
    print(running.process.pid, flush=True)
    time.sleep(60)
"""
    with subprocess.Popen(
        [sys.executable, "-c", script], cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as verb:
        assert int(verb.stdout.readline()) != verb.pid
        verb.kill()
        assert verb.communicate(timeout=50) == (b"", b"")  # the server holds this standard error open while it lives
