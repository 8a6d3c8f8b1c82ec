// Start the page.
import { wireControls } from "./controls.js";
import { $, notify, root } from "./dom.js";
import { wireEditor } from "./editor.js";
import { wireExperiment } from "./experiment.js";
import { wireUploads } from "./files.js";
import { wireLessons } from "./lessons.js";
import { wireModel } from "./model.js";
import { redrawFigures } from "./plots.js";
import { act, connect, current, goBack, kept } from "./session.js";
import { wireFigures } from "./tabs.js";

function wireComposer() {
  const [line, system] = [$("#line"), $("#system-line")];
  line.value = kept.get("draft") ?? "";
  line.oninput = () => kept.set("draft", line.value);
  $("#composer").onsubmit = async (event) => {
    event.preventDefault();
    const [said, answered] = [line.value, system.hidden ? "" : system.value];
    if (said.length > root().dataset.maxLine) {
      return notify(`A line holds at most ${root().dataset.maxLine} characters, and this one has ${said.length}.`);
    }
    // The box empties at once, so that the next line can be typed. A line that is refused comes back.
    line.value = system.value = "";
    if (!(await act("say", answered ? { line: said, system: answered } : { line: said }))) {
      line.value = `${said} ${line.value}`.trim();
      system.value ||= answered;
    }
    kept.set("draft", line.value);
  };
}

function wireTabs() {
  $("[role=tablist]").onkeydown = ({ key, target }) => {
    const tabs = [...target.parentElement.children];
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const next = tabs.at((tabs.indexOf(target) + step) % tabs.length);
    next.focus();
    next.click();
  };
}

function wireOptions() {
  $("#turn").oninput = ({ target }) => act("go_to", { turn: target.value - 1 }, { replaceable: true });
  $("#both-sides").onchange = ({ target }) => act("play_both_sides", { on: target.checked });
  $("#as-read").onchange = ({ target }) => root().classList.toggle("as-read", target.checked);
  $("#back").onclick = goBack;
  $("#theme").onclick = () => kept.set("dark", document.body.classList.toggle("dark"));
  if (kept.get("dark") !== null) document.body.classList.toggle("dark", kept.get("dark"));
  new MutationObserver(redrawFigures).observe(document.body, { attributeFilter: ["class"] });
}

export async function start(send) {
  if (current()) return;
  document.body.append(root()); // out of reach of Gradio's own styles
  for (const wire of [wireControls, wireComposer, wireTabs, wireOptions, wireEditor, wireUploads]) wire();
  for (const wire of [wireFigures, wireLessons, wireModel, wireExperiment]) wire();
  await connect(send);
}
