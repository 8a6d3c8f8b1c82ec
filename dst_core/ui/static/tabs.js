// Clicks in the tabs' figures, and saving what is on screen.
import { onClick } from "./controls.js";
import { saveFile } from "./dom.js";
import { figureImage, whenFigureClicked } from "./plots.js";
import { act, ask } from "./session.js";

function clickFigure(name, { customdata, data, x, y }) {
  if (name === "relations") return x !== y && act("focus", { slot: y, sender: x });
  if (name === "matrix") {
    const sender = data.z[y][x] === null ? "" : data.meta.senders[x];
    return act("focus", { slot: data.meta.receivers[y], sender });
  }
  if (name !== "graph") return;
  if (typeof customdata === "string") return act("focus", { slot: customdata });
  const [sender, receiver] = customdata ?? [data.meta?.sender, data.meta?.receiver];
  if (sender) act("cut", { sender, receiver });
}

async function download(kind) {
  const answer = await ask("download", { kind });
  if (answer) saveFile(answer.name, new Blob([answer.text]));
}

async function saveFigure(name, format) {
  const answer = await ask("figure", { name });
  if (answer) saveFile(`slotgraph-${name}.${format}`, await (await fetch(await figureImage(answer.figure, format))).blob());
}

export function wireFigures() {
  whenFigureClicked(clickFigure);
  onClick("download", download);
  onClick("save", (name, button) => saveFigure(name, button.dataset.format));
}
