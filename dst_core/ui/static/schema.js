// The schema editor. What is typed in it is kept as a draft, and checked as it is typed.
import { onClick } from "./controls.js";
import { $, fillOptions, notify, saveFile } from "./dom.js";
import { drawPanels } from "./draw.js";
import { drawFigures } from "./plots.js";
import { act, ask, askAside, current } from "./session.js";
import { kept } from "./storage.js";

const PAUSE_MILLISECONDS = 350;
const [STARTER, OWN] = ["#starter", "#own"];

let [timer, wrongLines] = [null, []];
const box = () => $("#schema textarea");

export const hasUnsavedSchema = () => Boolean(kept.get("schema")?.isUnsaved);

export function noteSavedSchema(text) {
  if (kept.get("schema")?.text === text) kept.set("schema", { text, isUnsaved: false });
}

function numberLines() {
  const numbers = box().value.split("\n").map((_, index) => (wrongLines.includes(index + 1) ? "✗ " : "") + (index + 1));
  Object.assign($("#schema pre"), { textContent: `${numbers.join("\n")}\n\n`, scrollTop: box().scrollTop });
}

async function preview() {
  const text = box().value;
  const answer = await askAside("preview_schema", { text }, { tracker: current().page.tracker });
  if (text !== box().value || !$("#schema").open) return;
  $("#schema [role=alert]").textContent = "";
  if (answer.error) notify(answer.error);
  drawPanels(answer.html ?? { "schema-report": "" });
  wrongLines = answer.lines ?? [];
  numberLines();
  $("#schema figure").classList.toggle("stale", !answer.figure);
  if (answer.figure) await drawFigures({ ...current().figures, schema: answer.figure });
}

function show(text) {
  Object.assign(box(), { value: text, scrollTop: 0 });
  box().setSelectionRange(0, 0);
  wrongLines = [];
  numberLines();
  preview();
}

function type() {
  kept.set("schema", { text: box().value, isUnsaved: true });
  numberLines();
  clearTimeout(timer);
  timer = setTimeout(preview, PAUSE_MILLISECONDS);
}

async function open() {
  const starter = await ask("schema_text");
  if (!starter) return;
  const own = current().page.schema_text;
  const starts = [["", "Start from…"], [STARTER, "a small example"], ...(own ? [[OWN, "this chat's"]] : [])];
  const options = [...starts, ...starter.names.map((name) => [name, name])];
  fillOptions($("#schema select"), options.map(([value]) => value), options.map(([, words]) => words));
  $("#schema [role=alert]").textContent = "";
  $("#schema").showModal();
  box().focus();
  const draft = kept.get("schema");
  show(draft?.isUnsaved ? draft.text : own || draft?.text || starter.text);
}

async function startFrom({ target }) {
  const chosen = target.value;
  target.value = "";
  if (!chosen || (hasUnsavedSchema() && !confirm("Replace the schema that you have written? It is not saved."))) return;
  const start = chosen === OWN ? { text: current().page.schema_text } : await ask("schema_text", { name: chosen === STARTER ? "" : chosen });
  if (!start) return;
  kept.set("schema", null);
  show(start.text);
}

function goToLine(number) {
  const lines = box().value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  box().focus();
  box().setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  box().scrollTop = (number - 5) * parseFloat(getComputedStyle(box()).lineHeight);
}

async function use() {
  if (!(await act("write_schema", { text: box().value }))) return;
  $("#schema").close();
  $("#line").focus();
}

function save() {
  saveFile("slotgraph-schema.yaml", new Blob([box().value]));
  noteSavedSchema(box().value);
}

export function wireSchemaEditor() {
  onClick("schema", open);
  onClick("mistake", goToLine);
  box().oninput = type;
  box().onscroll = () => ($("#schema pre").scrollTop = box().scrollTop);
  $("#schema select").onchange = startFrom;
  $("#use-schema").onclick = use;
  $("#save-schema").onclick = save;
}
