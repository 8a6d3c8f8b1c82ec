// The one dialog: edit a line, correct a value, or change the state that a turn starts from.
import { onClick } from "./controls.js";
import { $, fillOptions, makeButton } from "./dom.js";
import { act, ask, current } from "./session.js";

const field = (name) => $("#editor form").elements[name];

// `apply` and each of `others`, by its label, resolve to whether they worked. If not, the dialog stays and says why.
function open({ title, text, note, apply, others = {}, values = [], slots = [], slot, reopen }) {
  const closing = async (done) => (await done) && $("#editor").close();
  $("#editor h2").textContent = title;
  $("#editor .aside").textContent = note;
  $("#editor [role=alert]").textContent = "";
  fillOptions($("#editor-values"), values);
  fillOptions(field("slot"), slots);
  Object.assign(field("slot"), { hidden: !slots.length, value: slot, onchange: ({ target }) => reopen(target.value) });
  const offered = Object.entries(others).filter(([, run]) => run);
  $("#editor .buttons span").replaceChildren(...offered.map(([label, run]) => makeButton(label, () => closing(run()))));
  field("text").value = text;
  $("#editor form").onsubmit = (event) => {
    event.preventDefault();
    closing(apply(field("text").value));
  };
  if ($("#editor").open) return;
  $("#editor").showModal();
  field("text").focus();
  field("text").select();
}

function editLine(speaker, button) {
  const turn = button.dataset.turn === undefined ? null : Number(button.dataset.turn);
  const text = button.parentElement.querySelector(".bubble span").textContent;
  if (speaker === "user") {
    const apply = (line) => act("edit", { turn, line });
    const isLast = turn + 1 === current().turns;
    const others = { "Retry as it is": () => act("retry", { turn }), "Remove it": isLast && (() => act("drop_turn")) };
    return open({ title: `Your line in turn ${turn + 1}`, text, note: "The chat is replayed from here.", apply, others });
  }
  const apply = (line) => act("rewrite", { turn, line });
  const others = { "Use the template": () => apply(null) };
  open({ title: "The system's line", text, note: "The tracker reads this line too.", apply, others });
}

async function editCorrection(wanted) {
  const answer = await ask("values", { slot: wanted });
  if (!answer) return;
  const { slot, slots, now, listed: values, corrected } = answer;
  const apply = (value) => act("correct", { slot, value });
  const others = { "Take it back": corrected && (() => apply(null)) };
  const note = "It holds until your words change this slot. Write none to empty it.";
  const text = now === "none" ? "" : now;
  open({ title: "Set a value by hand", text, values, slot, slots, note, apply, others, reopen: editCorrection });
}

async function editEarlier(wanted) {
  const answer = await ask("values", { slot: wanted });
  if (!answer) return;
  const { slot, slots, earlier: text, listed: values } = answer;
  const apply = (value) => act("set_earlier", { slot, value });
  const others = { "Restore it": () => apply(null) };
  const note = "This turn runs again from the changed state. The chat stays as it is.";
  open({ title: "The value when this turn began", text, values, slot, slots, note, apply, others, reopen: editEarlier });
}

export function wireEditor() {
  onClick("edit", editLine);
  onClick("correct", editCorrection);
  onClick("earlier", editEarlier);
}
