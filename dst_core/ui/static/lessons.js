// The lesson card's buttons, and saving the screen as a lesson.
import { $, saveFile } from "./dom.js";
import { whenDrawn } from "./draw.js";
import { ask } from "./session.js";

async function saveLesson() {
  const answer = await ask("lesson_file");
  if (answer) saveFile(answer.name, new Blob([answer.text]));
}

// The second click of a double click, or a held Enter, would skip what the first one brought up.
function dropRepeat(event) {
  if (!event.target.closest("button") || !(event.detail > 1 || (event.repeat && event.key === "Enter"))) return;
  event.preventDefault();
  event.stopPropagation();
}

export function wireLessons() {
  $("#save-lesson").onclick = saveLesson;
  for (const type of ["click", "keydown"]) $(".card").addEventListener(type, dropRepeat);
  whenDrawn(() => $("#spoken").prepend(`${($(".card .goal") ?? $(".card .reveal, .card .question"))?.textContent ?? ""} `));
}
