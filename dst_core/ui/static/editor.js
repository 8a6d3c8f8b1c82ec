// The one dialog: edit a line, correct a value, or change the state that a turn starts from.
import { onClick } from "./controls.js";
import { $, all, fillOptions } from "./dom.js";
import { act, ask } from "./session.js";

const field = (name) => $("#editor form").elements[name];

// `apply` and the second button's `run` resolve to whether they worked. If not, the dialog stays and says why.
function open({ title, text, note, apply, other, values = [], slots = [] }) {
  const closing = async (done) => (await done) && $("#editor").close();
  $("#editor h2").textContent = title;
  $("#editor .aside").textContent = note;
  $("#editor [role=alert]").textContent = "";
  fillOptions($("#editor-values"), values);
  fillOptions(field("slot"), slots);
  field("slot").hidden = !slots.length;
  Object.assign(field("other"), { hidden: !other, textContent: other?.label, onclick: () => closing(other.run()) });
  field("text").value = text;
  $("#editor form").onsubmit = (event) => {
    event.preventDefault();
    closing(apply(field("text").value));
  };
  if (!$("#editor").open) $("#editor").showModal();
  field("text").focus();
  field("text").select();
}

function editLine(speaker, button) {
  const turn = button.dataset.turn === undefined ? null : Number(button.dataset.turn);
  const text = button.parentElement.querySelector(".bubble span").textContent;
  if (speaker === "user") {
    const [apply, run] = [(line) => act("edit", { turn, line }), () => act("retry", { turn })];
    const note = "The chat is replayed from here.";
    return open({ title: `Your line in turn ${turn + 1}`, text, note, apply, other: { label: "Retry as it is", run } });
  }
  const apply = (line) => act("rewrite", { turn, line });
  const other = { label: "Use the template", run: () => apply(null) };
  open({ title: "The system's line", text, note: "The tracker reads this line too.", apply, other });
}

async function editCorrection(slot) {
  const answer = await ask("values", { slot });
  if (!answer) return;
  const apply = (value) => act("correct", { slot, value });
  const other = answer.corrected && { label: "Take it back", run: () => apply(null) };
  const note = "It holds until your words change this slot. Write none to empty it.";
  open({ title: `Correct ${slot}`, text: answer.now, values: answer.listed, note, apply, other });
}

async function editEarlier(slot) {
  const answer = await ask("values", { slot });
  if (!answer) return;
  const slots = all("[data-panel=controls] [name=slot] option").map((option) => option.value);
  const apply = (value) => act("set_earlier", { slot, value });
  const other = { label: "Restore it", run: () => apply(null) };
  const note = "This turn runs again from the changed state. The chat stays as it is.";
  open({ title: "The value when this turn began", text: answer.earlier, values: answer.listed, slots, note, apply, other });
  field("slot").value = slot;
}

export function wireEditor() {
  onClick("edit", editLine);
  onClick("correct", editCorrection);
  onClick("earlier", editEarlier);
  field("cancel").onclick = () => $("#editor").close();
  field("slot").onchange = ({ target }) => editEarlier(target.value);
}
