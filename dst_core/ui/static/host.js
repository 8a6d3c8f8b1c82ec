// What the page needs of the place where it is served: a way to send events, a login, and a Space's frame.
import { fitFrame } from "./frame.js";
import { start } from "./main.js";

const LAPSED = "Your login has lapsed. Reload the page and log in under the same name, and this chat will be here.";
const LEAVING = "Log out and remove the chat from this browser? To keep it, save it first from the File menu.";
const [PREFIX, OWNER] = ["slotgraph.", "slotgraph.owner"];
const HANDSHAKE_MILLISECONDS = 15000; // the Hub has said that it answers, and a busy browser can take seconds

const address = (path) => new URL(path, document.baseURI);

// The Hub's page gives the headers that charge a turn to the visitor's GPU quota. Gradio has checked that it is the Hub.
function quotaHeaders() {
  if (!window.supports_zerogpu_headers) return {};
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => (port1.close(), resolve(data));
    setTimeout(resolve, HANDSHAKE_MILLISECONDS, {});
    parent.postMessage("zerogpu-headers", "*", [port2]);
  });
}

// Gradio's own call of a server function sends no such headers, and hides why a call failed.
async function send(event) {
  const { id } = window.gradio_config.components.find(({ type }) => type === "html");
  const response = await fetch(address("gradio_api/component_server/"), {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-Gradio-User": "app", ...(await quotaHeaders()) },
    body: JSON.stringify({ data: event, component_id: id, fn_name: "event", session_hash: "page" }),
  });
  if (response.status === 401) return { error: LAPSED };
  if (response.status === 413) return { error: "That is more than the server takes at once, and the chat is as it was." };
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

function forgetChat() {
  for (const key of Object.keys(sessionStorage)) if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
}

// A tab's chat belongs to one name, until somebody logs out of this browser.
async function claimTab() {
  const name = await (await fetch(address("gradio_api/user"))).json();
  const owner = JSON.stringify([name, document.cookie.match(/slotgraph-left=(\w+)/)?.[1]]);
  if ((sessionStorage.getItem(OWNER) ?? owner) !== owner) forgetChat();
  sessionStorage.setItem(OWNER, owner);
}

function addLogOut(root) {
  const button = Object.assign(document.createElement("button"), { id: "log-out", textContent: "Log out" });
  button.onclick = () => {
    if (!confirm(LEAVING)) return;
    addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), { capture: true }); // asked already
    addEventListener("pagehide", forgetChat);
    addEventListener("pageshow", () => location.reload()); // or Back would show the chat again
    location.replace(address("logout"));
  };
  root.querySelector("header").append(button);
}

export async function host({ hasLogin }) {
  const root = document.getElementById("slotgraph");
  if (root.dataset.hosted) return;
  root.dataset.hosted = "true";
  if (hasLogin) {
    await claimTab().catch(console.error);
    addLogOut(root);
  }
  fitFrame(root);
  await start(send);
}
