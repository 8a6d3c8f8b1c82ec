// Start the page.
import { wireComposer } from "./composer.js";
import { wireControls } from "./controls.js";
import { $, root } from "./dom.js";
import { wireEditor } from "./editor.js";
import { wireErrors } from "./errors.js";
import { wireExperiment } from "./experiment.js";
import { wireUploads } from "./files.js";
import { wireHistory } from "./history.js";
import { wireLessons } from "./lessons.js";
import { followLink, wireLinks } from "./links.js";
import { wireModel } from "./model.js";
import { redrawFigures } from "./plots.js";
import { wireSchemaEditor } from "./schema.js";
import { act, connect, current } from "./session.js";
import { kept } from "./storage.js";
import { wireFigures } from "./tabs.js";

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
  $("#notice").onclick = ({ target }) => getSelection().isCollapsed && target.replaceChildren();
  $("#theme").onclick = () => kept.set("dark", document.body.classList.toggle("dark"));
  if (kept.get("dark") !== null) document.body.classList.toggle("dark", kept.get("dark"));
  new MutationObserver(redrawFigures).observe(document.body, { attributeFilter: ["class"] });
}

export async function start(send) {
  if (current()) return;
  document.body.append(root()); // out of reach of Gradio's own styles
  for (const wire of [wireControls, wireComposer, wireTabs, wireOptions, wireEditor, wireHistory]) wire();
  for (const wire of [wireUploads, wireErrors, wireLinks, wireSchemaEditor]) wire();
  for (const wire of [wireFigures, wireLessons, wireModel, wireExperiment]) wire();
  await Promise.all([connect(send), followLink()]);
}
