// Clicks in the tabs' figures, and saving what is on screen.
import { onClick } from "./controls.js";
import { $, saveFile } from "./dom.js";
import { whenDrawn } from "./draw.js";
import { figureImage, loadPlotly, whenFigureClicked } from "./plots.js";
import { act, ask } from "./session.js";

async function download(kind) {
  const answer = await ask("download", { kind });
  if (answer) saveFile(answer.name, new Blob([answer.text]));
}

async function saveFigure(name, format) {
  const answer = await ask("figure", { name });
  if (answer) saveFile(`slotgraph-${name}.${format}`, await (await fetch(await figureImage(answer.figure, format))).blob());
}

// A long chat's glance scrolls, so the turn and slot on show are brought to its middle.
function centreGlance() {
  const [box, row, column] = [".glance", ".sg-glance b", ".sg-now"].map($);
  const offset = (target, start, size) => {
    const [inner, outer] = [target.getBoundingClientRect(), box.getBoundingClientRect()];
    return inner[start] + inner[size] / 2 - outer[start] - outer[size] / 2;
  };
  if (row) box.scrollTop += offset(row, "top", "height");
  if (column) box.scrollLeft += offset(column, "left", "width");
}

export function wireFigures() {
  whenDrawn(centreGlance);
  loadPlotly();
  whenFigureClicked(act);
  onClick("download", download);
  onClick("save", (name, button) => saveFigure(name, button.dataset.format));
}
