// Undo and redo, the chats that were put aside, saving, and the question before a tab with unsaved work closes.
import { $, makeButton, saveFile } from "./dom.js";
import { whenDrawn } from "./draw.js";
import { hasUnsavedSchema, noteSavedSchema } from "./schema.js";
import { act, afterEvents } from "./session.js";
import { broughtBack, contentOf, discard, hasUnsaved, linesToSave, openWork, travelled, worksAside } from "./work.js";

function travel(from, to) {
  const lastPage = () => (openWork().chat[from].length ? { page: openWork().chat[from].at(-1) } : null);
  return act("redraw", lastPage, { settle: travelled(from, to) });
}

const [undo, redo] = [() => travel("past", "future"), () => travel("future", "past")];

function bringBack(work) {
  return act("redraw", () => (worksAside().includes(work) ? { page: work.chat.page } : null), { settle: broughtBack(work) });
}

function save(work) {
  const name = work.file ? `${work.file.name.replace(/(\.\w+)+$/, "")}-slotgraph` : "slotgraph-chat";
  saveFile(`${name}.jsonl`, new Blob(linesToSave(work).map((line) => `${line}\n`)));
  noteSavedSchema(work.chat.page.schema_text);
}

function listAside() {
  const rows = worksAside().map((work) => {
    const [row, title] = [document.createElement("li"), document.createElement("bdi")];
    title.textContent = work.file?.name ?? (work.chat.title || "A chat with no turns");
    row.append(
      title,
      makeButton("Open", async () => (await bringBack(work)) && $("#earlier").close()),
      makeButton("Save", () => save(work)),
      makeButton("Discard", () => confirm("Discard this chat for good?") && (discard(work), listAside(), drawHistory())),
    );
    return row;
  });
  $("#earlier ul").replaceChildren(...rows.reverse());
  $("#earlier [role=alert]").textContent = "";
  if (!$("#earlier").open) $("#earlier").showModal();
}

function drawHistory() {
  const { chat, file } = openWork();
  const count = file ? contentOf(file).dialogues.length : 1;
  $("#undo").disabled = !chat.past.length;
  $("#redo").disabled = !chat.future.length;
  $("#back").hidden = $("#list-earlier").hidden = !worksAside().length;
  $("#save-chat").firstChild.textContent = count > 1 ? `Save all ${count.toLocaleString("en")} dialogues ` : "Save the chat ";
}

// In a text box, the keys are the box's own.
function pressKey(event) {
  if (!(event.ctrlKey || event.metaKey) || event.target.closest("[type=text], textarea, dialog")) return;
  const key = event.key.toLowerCase();
  if (key === "y" || key === "z") (key === "y" || event.shiftKey ? redo : undo)();
}

export function wireHistory() {
  $("#undo").onclick = undo;
  $("#redo").onclick = redo;
  $("#back").onclick = () => bringBack(worksAside().at(-1));
  $("#list-earlier").onclick = listAside;
  $("#save-chat").onclick = () => afterEvents(() => save(openWork()));
  document.addEventListener("keydown", pressKey);
  addEventListener("beforeunload", (event) => {
    if (hasUnsaved() || hasUnsavedSchema() || $("#line").value.trim()) event.preventDefault();
  });
  whenDrawn(drawHistory);
}
