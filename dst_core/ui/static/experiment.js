// An experiment asks for one row at a time, aside from the page's events, so it holds nothing up and can be stopped.
import { onClick } from "./controls.js";
import { $, notify, saveFile } from "./dom.js";
import { drawPanels } from "./draw.js";
import { drawFigures, figureImage } from "./plots.js";
import { act, ask, askAside, current } from "./session.js";
import { kept } from "./storage.js";

const RETRY_MILLISECONDS = 1000;

let running = null; // the run that is under way
let last = null; // the newest answer, with the page and the slot that it ran on
let offered = ""; // the line that the wordings were begun with

const fields = () => $("#experiment form").elements;
const report = (text) => ($("#experiment output").textContent = text);
const drawChart = () => drawFigures({ ...current().figures, experiment: last.figure });

async function openDialog() {
  const answer = await ask("experiment_form");
  if (!answer) return;
  drawPanels(answer.html);
  if (!fields().wordings.value.trim() || fields().wordings.value === offered) {
    fields().wordings.value = offered = answer.line && `${answer.line}\n`;
  }
  $("#experiment").showModal();
  fields().wordings.focus();
  if (last) drawChart();
}

function setRunning(run) {
  const [start, stop] = [$("#run-experiment"), $("#stop-experiment")];
  const hadFocus = [start, stop].includes(document.activeElement);
  running = run;
  [start.hidden, stop.hidden, $("#experiment progress").hidden] = [Boolean(run), !run, !run];
  if (hadFocus) (run ? stop : start).focus();
}

function stop() {
  if (running) report(running.rows.length ? `Stopped after ${running.rows.length} of ${last.total}` : "");
  setRunning(null);
}

function drawAnswer({ html, rows, total }) {
  [$("#experiment .found > p").hidden, $("#experiment .found > div").hidden] = [true, false];
  drawPanels(html);
  Object.assign($("#experiment progress"), { max: total, value: rows.length });
  report(`${rows.length} of ${total}`);
  return drawChart();
}

async function run(event) {
  event.preventDefault();
  const { wordings, slot, first, second } = fields(), { page } = current();
  const mine = { wordings: wordings.value, slot: slot.value, trackers: [first.value, second.value].filter(Boolean), rows: [] };
  $("#experiment [role=alert]").textContent = "";
  $("#experiment progress").removeAttribute("value");
  setRunning(mine);
  while (running === mine) {
    const answer = await askAside("experiment_step", mine, page);
    if (running !== mine) return;
    if (answer.busy) {
      report("Waiting for the server");
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    } else if (answer.error) {
      stop();
      notify(answer.error);
    } else {
      [last, mine.rows] = [{ ...answer, page, slot: mine.slot }, answer.rows];
      await drawAnswer(answer);
      if (running === mine && answer.rows.length === answer.total) setRunning(null);
    }
  }
}

async function openRow(wording, { dataset: { tracker } }) {
  if (await act("open_wording", { base: last.page, wording, tracker, slot: last.slot })) $("#experiment").close();
}

async function save(format) {
  const content = format === "csv" ? new Blob([last.csv]) : await (await fetch(await figureImage(last.figure, format))).blob();
  saveFile(`slotgraph-experiment.${format}`, content);
}

export function wireExperiment() {
  $("#open-experiment").onclick = openDialog;
  fields().wordings.value = kept.get("wordings") ?? "";
  fields().wordings.oninput = ({ target }) => kept.set("wordings", target.value);
  $("#experiment form").onsubmit = run;
  $("#stop-experiment").onclick = stop;
  $("#experiment").onclose = stop;
  onClick("wording", openRow);
  onClick("keep", save);
}
