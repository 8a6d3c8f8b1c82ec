// The box for the next line. On an example, a line starts the visitor's own chat unless they choose to continue.
import { onClick } from "./controls.js";
import { $, notify, root } from "./dom.js";
import { whenDrawn } from "./draw.js";
import { act, current } from "./session.js";
import { kept } from "./storage.js";

async function submit(event) {
  event.preventDefault();
  const [line, system, most] = [$("#line"), $("#system-line"), root().dataset.maxLine];
  const [said, answered] = [line.value, system.hidden ? "" : system.value];
  if (said.length > most) return notify(`A line holds at most ${most} characters, and this one has ${said.length}.`);
  const joins = event.submitter === $("#join");
  const turn = () => ({ line: said, system: answered || null, anew: Boolean(current().page.example) && !joins });
  // The box empties at once, so that the next line can be typed. A line that is refused comes back.
  line.value = system.value = "";
  line.focus();
  if (!(await act("say", turn))) {
    line.value = `${said} ${line.value}`.trim();
    system.value ||= answered;
  }
  kept.set("draft", line.value);
}

function drawComposer({ page }) {
  $("#composer").classList.toggle("choosing", Boolean(page.example));
  $("#join").hidden = !page.example;
  $("#send").textContent = page.example ? "Start my own chat" : "Send";
  $("#line").placeholder = page.example ? "Type a line of your own" : "Type a line and press Enter";
}

// A double click must not answer the next question too.
function suggest(line) {
  const offered = current();
  act("say", () => (current() === offered ? { line } : null));
}

export function wireComposer() {
  $("#line").value = kept.get("draft") ?? "";
  $("#line").oninput = ({ target }) => kept.set("draft", target.value);
  $("#composer").onsubmit = submit;
  onClick("suggest", suggest);
  whenDrawn(drawComposer);
}
