// A link holds the chat and the screen in its fragment.
import { onClick } from "./controls.js";
import { $ } from "./dom.js";
import { act, ask } from "./session.js";

const bare = () => location.href.split("#")[0];

async function copyLink() {
  const answer = await ask("link");
  if (!answer) return;
  const box = $("#link input");
  box.value = `${bare()}#${answer.fragment}`;
  $("#link b").textContent = "Copy it from the box.";
  $("#link").showModal();
  box.select();
  // There is no clipboard over plain HTTP, and a frame may be denied it.
  navigator.clipboard?.writeText(box.value).then(() => ($("#link b").textContent = "Copied."), console.warn);
}

// The fragment is then taken off, so that a reload keeps what was done since.
export async function followLink() {
  const fragment = location.hash.slice(1);
  if (fragment && (await act("open_link", { fragment }))) history.replaceState(null, "", bare());
}

export function wireLinks() {
  onClick("link", copyLink);
  addEventListener("hashchange", followLink);
}
