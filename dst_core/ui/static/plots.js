// Draw the server's figures with plotly.js, in the page's colours and at the size that the layout leaves them.
import { $, root } from "./dom.js";

const CONFIG = { displayModeBar: false, doubleClick: false, showTips: false };

const loaded = new Promise((onload, onerror) => {
  const src = new URL("plotly.min.js", import.meta.url);
  document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
});

let [figures, onClick] = [{}, null];
const drawn = new WeakMap();
const sizes = new ResizeObserver(() => redrawFigures());

export const whenFigureClicked = (handler) => (onClick = handler);
export const redrawFigures = () => drawFigures(figures);

async function drawFigure(name, figure) {
  const box = $(`[data-figure=${name}]`);
  if (!box) return;
  const color = getComputedStyle(root()).color;
  const height = box.parentElement.classList.contains("fill") ? box.clientHeight : figure.layout.height;
  const font = { ...figure.layout.font, color };
  const layout = { ...figure.layout, width: box.clientWidth, height, font, paper_bgcolor: "rgba(0,0,0,0)" };
  const content = JSON.stringify({ data: figure.data, layout, config: CONFIG });
  const isNew = !drawn.has(box);
  if (drawn.get(box) === content) return;
  drawn.set(box, content);
  await Plotly.react(box, JSON.parse(content)); // a copy, since plotly.js writes into what it is given
  if (!isNew) return;
  box.on("plotly_click", ({ points }) => onClick(name, points[0]));
  sizes.observe(box);
}

export async function drawFigures(next) {
  figures = next;
  await loaded;
  await Promise.all(Object.entries(figures).map(([name, figure]) => drawFigure(name, figure)));
}

export function figureImage({ data, layout }, format) {
  const figure = { data, layout: { ...layout, paper_bgcolor: "white" } };
  return Plotly.toImage(figure, { format, width: 960, height: (layout.height ?? 480) + 60, scale: format === "png" ? 2 : 1 });
}
