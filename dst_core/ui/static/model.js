// The Model view's diagram, and the map of the papers.
import { onClick } from "./controls.js";
import { $, all, root } from "./dom.js";
import { drawPanels, whenDrawn } from "./draw.js";
import { act, ask } from "./session.js";

function clickStage({ target }) {
  const stage = target.closest(".sg-diagram [data-stage]")?.dataset.stage;
  if (stage) act("open_stage", { stage });
}

// A narrow screen shows a part of the diagram, which must hold the open stage.
function centreStage() {
  const [frame, card] = [$(".sg-walk"), $(".sg-stage.sg-open")];
  if (!card) return;
  const [outer, inner] = [frame.getBoundingClientRect(), card.getBoundingClientRect()];
  frame.scrollLeft += inner.left + inner.width / 2 - outer.left - outer.width / 2;
}

async function openPapers() {
  const answer = await ask("paper_map");
  if (!answer) return;
  drawPanels(answer.html);
  $("#papers [role=alert]").textContent = "";
  $("#papers").showModal();
}

// An anchor is a figure's name or a table's heading.
async function openCounterpart(id, { dataset: { anchor } }) {
  if (!(await act("open_counterpart", { id }))) return;
  $("#papers").close();
  const heading = all(".tab h3").find(({ textContent }) => textContent === anchor);
  const target = $(`[data-figure="${anchor}"]`)?.closest("figure") ?? heading ?? $(".tab > *");
  target.scrollIntoView({ block: anchor ? "start" : "nearest" });
}

export function wireModel() {
  root().addEventListener("click", clickStage);
  whenDrawn(centreStage);
  onClick("papers", openPapers);
  onClick("counterpart", openCounterpart);
}
