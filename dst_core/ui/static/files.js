// Open a file, say what was read, and step through its dialogues.
import { onClick } from "./controls.js";
import { $, fillOptions, makeButton, notify, root } from "./dom.js";
import { whenDrawn } from "./draw.js";
import { act, ask, whileBusy } from "./session.js";
import { base64 } from "./storage.js";
import { contentOf, dialogueAt, openedFile, openWork, steppedTo } from "./work.js";

const MOST_TRIES = 5;

let listed = null; // the key of the file whose dialogues the picker holds

function askAbout(file, answers, { doubt, choices }) {
  const answering = ({ read_as, ...options }) => () => {
    $("#doubt").close();
    upload(file, { ...answers, ...options, read_as: { ...answers.read_as, ...read_as } });
  };
  $("#doubt .question").textContent = `${doubt}.`;
  $("#doubt .readings").replaceChildren(...choices.map(({ words, options }) => makeButton(`If ${words}`, answering(options))));
  $("#doubt").showModal();
}

// A dialogue that the page cannot show is passed over, with the reason.
async function showFirst(titles, from, step, show) {
  let refusal = "";
  for (let tried = 0; tried < Math.min(titles.length, MOST_TRIES); tried++) {
    const index = (from + tried * step + titles.length) % titles.length;
    if (await show(index)) break;
    refusal ||= `Dialogue ${titles[index]} was not opened: ${$("#notice").textContent}`;
  }
  if (refusal) notify(refusal);
}

function upload(file, answers = {}) {
  return whileBusy(async () => {
    const [name, limit] = [file.name.slice(-200), Number(root().dataset.maxUpload)];
    if (file.size > limit) return notify(`The file ${name} is over the limit of ${limit / 1e6} MB`);
    const read = await ask("upload", { name, content: await base64(file), answers });
    if (!read) return;
    if (read.doubt) return askAbout(file, answers, read);
    const load = (index) => act("load", { dialogue: read.dialogues[index], scored: read.scored }, { settle: openedFile(name, read, index) });
    await showFirst(read.titles, 0, 1, load);
  });
}

// `place` is the turn and slot to show.
export function showDialogue(index, place = {}) {
  const { file } = openWork();
  const chosen = () => (openWork().file === file ? { dialogue: dialogueAt(openWork(), index), stepping: true, ...place } : null);
  return act("load", chosen, { settle: steppedTo(index) });
}

function listFile(file) {
  const [{ titles }, [summary, ...details]] = [contentOf(file), file.account];
  fillOptions($("#dialogues select"), Object.keys(titles), titles.map((title, index) => `${index + 1} of ${titles.length}: ${title}`));
  $("#dialogues").hidden = titles.length < 2;
  $("#uploaded summary").textContent = summary;
  $("#uploaded pre").textContent = details.map((line) => line.trim()).join("\n");
  $("#uploaded details").open = file.needsLook;
}

function drawFile() {
  const { file } = openWork();
  $("#uploaded").hidden = !file;
  if (!file) return;
  if (listed !== file.key) listFile(file);
  listed = file.key;
  $("#dialogues select").value = file.index;
}

function leaf(step) {
  const { file } = openWork();
  return whileBusy(() => showFirst(contentOf(file).titles, file.index + step, step, showDialogue));
}

export function wireUploads() {
  $("#open").onclick = () => $("#file").click();
  $("#file").onchange = ({ target }) => {
    const [file] = target.files;
    target.value = "";
    if (file) upload(file);
  };
  $("#dialogues select").onchange = ({ target }) => showDialogue(Number(target.value));
  onClick("leaf", (step) => leaf(Number(step)));
  whenDrawn(drawFile);
}
