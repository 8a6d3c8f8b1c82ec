// Put an answer on the page. The server has escaped every panel.
import { $, all, notify, root } from "./dom.js";
import { drawFigures } from "./plots.js";

const drawn = new WeakMap();
const listeners = [];

export const whenDrawn = (listener) => listeners.push(listener);

// What makes a control the same one after its panel is redrawn, so that the keyboard keeps its place.
const identity = (control) => control.dataset.key ?? JSON.stringify([control.tagName, { ...control.dataset }]);

export function drawPanels(panels, force = false) {
  const active = document.activeElement;
  const home = active?.closest("[data-panel]")?.dataset.panel;
  for (const [name, html] of Object.entries(panels)) {
    const panel = $(`[data-panel=${name}]`);
    if (!panel || (drawn.get(panel) === html && !(force && name !== "tab"))) continue;
    for (const plot of panel.querySelectorAll(".js-plotly-plot")) Plotly.purge(plot);
    panel.innerHTML = html;
    drawn.set(panel, html);
  }
  if (!home || active.isConnected) return;
  const controls = all(`[data-panel=${home}] :is(button, select)`);
  (controls.find((control) => identity(control) === identity(active)) ?? controls[0] ?? $("#line")).focus();
}

function reveal(box, target) {
  if (!box || !target) return;
  const [outer, inner] = [box.getBoundingClientRect(), target.getBoundingClientRect()];
  const bottom = outer.bottom - (box.querySelector(".maker")?.offsetHeight ?? 0); // which stays in sight
  if (inner.bottom > bottom) box.scrollTop += inner.bottom - bottom + 4;
  else if (inner.top < outer.top) box.scrollTop += inner.top - outer.top - 4;
}

function drawControls({ page, turns, bothSides }) {
  Object.assign($("#turn"), { max: Math.max(turns, 1), value: page.turn + 1, disabled: turns < 2 });
  $(".slider output").textContent = turns ? `${page.turn + 1} of ${turns}` : "none";
  $("#both-sides").checked = bothSides;
  $("#system-line").hidden = !bothSides;
  for (const tab of all("[role=tab]")) {
    const open = tab.dataset.argTab === page.tab;
    Object.assign(tab, { ariaSelected: String(open), tabIndex: open ? 0 : -1 });
  }
  root().dataset.tab = page.tab;
}

export async function draw(answer, { force = false } = {}) {
  drawPanels(answer.html, force);
  drawControls(answer);
  $("#notice").textContent = "";
  if (answer.notice) notify(answer.notice);
  $("#spoken").textContent = [answer.pending, ...Object.entries(answer.state).map((pair) => pair.join(": "))].join(". ");
  for (const listener of listeners) listener(answer);
  const atEnd = answer.page.turn + 1 >= answer.turns;
  reveal($(".transcript"), $(atEnd ? ".transcript > :last-child" : ".transcript [aria-current]"));
  reveal($(".state"), $(".state [aria-current]"));
  reveal($(".serialized .text"), $(".serialized mark"));
  await drawFigures(answer.figures);
}
