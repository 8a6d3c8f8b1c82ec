// Clicks in the tabs' figures, and saving what is on screen.
import { onClick } from "./controls.js";
import { saveFile } from "./dom.js";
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

export function wireFigures() {
  loadPlotly();
  whenFigureClicked(act);
  onClick("download", download);
  onClick("save", (name, button) => saveFigure(name, button.dataset.format));
}
