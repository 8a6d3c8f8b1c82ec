// Step through the tracker's errors in an opened file, and save them all. Dialogues are tracked as they are reached.
import { onClick } from "./controls.js";
import { $, all, notify, saveFile } from "./dom.js";
import { whenDrawn } from "./draw.js";
import { showDialogue } from "./files.js";
import { act, askAside, current, whileBusy } from "./session.js";
import { contentOf, dialogueAt, openWork } from "./work.js";

const RETRY_MILLISECONDS = 1000;

let [setting, found] = ["", new Map()]; // what was found in each dialogue under one setting
let search = null; // the one that is running

function settingNow() {
  const { schema_name, schema_text, tracker, k, scored } = current().page;
  return JSON.stringify([openWork().file?.key, schema_name, schema_text, tracker, k, scored]);
}

// Null once the search has been stopped. A dialogue that is refused has no errors, and is noted in the search.
async function errorsIn(index) {
  const [mine, { titles }] = [search, contentOf(openWork().file)];
  const dialogue = dialogueAt(openWork(), index);
  $("#errors output").textContent = `Tracking ${index + 1} of ${titles.length}`;
  while (found.get(index)?.dialogue !== dialogue) {
    const answer = await askAside("errors", { dialogue, number: index }, { ...current().page, dialogue: "" });
    if (!mine || search !== mine) return null;
    if (answer.busy) await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    else found.set(index, { places: [], rows: "", ...answer, dialogue });
  }
  const { error } = found.get(index);
  if (error) mine.refused.push(`dialogue ${titles[index]}: ${error}`);
  return found.get(index);
}

function drawSearch() {
  for (const button of all("#errors button")) button.hidden = (button.id === "stop-errors") === !search;
  if (!search) $("#errors output").textContent = "Errors";
}

function stop() {
  search = null;
  drawSearch();
}

function searching(job) {
  const [mine, pressed] = [(search = { refused: [] }), document.activeElement];
  drawSearch();
  return whileBusy(job).finally(() => {
    if (mine.refused.length) notify(`Dialogues left out: ${mine.refused.length}. The first is ${mine.refused[0]}`);
    if (search !== mine) return;
    stop();
    if (document.activeElement === document.body) pressed.focus();
  });
}

// The errors after the place on show, or before it, nearest first.
function beyond(places, step) {
  const { turn, focus } = current().page;
  const ordered = step > 0 ? places : places.toReversed();
  const here = ordered.findIndex((place) => place.turn === turn && place.slot === focus);
  return here < 0 ? ordered.filter((place) => (place.turn - turn) * step >= 0) : ordered.slice(here + 1);
}

async function stepToError(step) {
  const { file } = openWork();
  for (let index = file.index; index in contentOf(file).dialogues; index += step) {
    const errors = await errorsIn(index);
    if (!errors) return;
    const place = index === file.index ? beyond(errors.places, step)[0] : errors.places.at(step > 0 ? 0 : -1);
    if (place) return showDialogue(index, place);
  }
  notify(`There is no ${step > 0 ? "later" : "earlier"} error in this file.`);
}

async function saveErrors() {
  const [{ file }, rows] = [openWork(), []];
  for (const index of contentOf(file).dialogues.keys()) {
    const errors = await errorsIn(index);
    if (!errors) return;
    rows.push(errors.rows);
  }
  saveFile(`slotgraph-errors-${current().page.tracker}.csv`, new Blob([file.errorsHead, ...rows]));
}

function drawErrors({ page }) {
  const { file } = openWork();
  if (setting !== settingNow()) {
    [setting, found] = [settingNow(), new Map()];
    stop();
  }
  $("#errors").hidden = !file?.hasGold;
  $("#labelled").hidden = !file?.labelled;
  $("#labelled input").checked = page.scored !== null;
}

export function wireErrors() {
  onClick("error", (step) => searching(() => stepToError(Number(step))));
  $("#save-errors").onclick = () => searching(saveErrors);
  $("#stop-errors").onclick = stop;
  $("#labelled input").onchange = ({ target }) => act("score_only", { slots: target.checked ? openWork().file.labelled : null });
  whenDrawn(drawErrors);
}
