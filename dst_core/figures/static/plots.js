// Draw the Python figures with plotly.js, in the page's colours and fitted to their boxes (see base.py).
// The page and the offline viewer both use this file.

const CONFIG = { displayModeBar: false, doubleClick: false, showTips: false };
const [BASE_FONT, DOT_REACH, LINE_REACH] = [14, 13, 8]; // pixels

// The offline viewer brings plotly.js with it.
let loading;
export const loadPlotly = () => window.Plotly ?? (loading ??= new Promise((onload, onerror) => {
  const src = new URL("plotly.min.js", import.meta.url);
  document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
}));

let [figures, act] = [{}, () => {}];
const drawn = new WeakMap();
const sizes = new ResizeObserver(() => requestAnimationFrame(redrawFigures));

// A click in a figure calls `handler(action, arguments)`.
export const whenFigureClicked = (handler) => (act = handler);
export const redrawFigures = () => drawFigures(figures);

const textOf = (markup) => new DOMParser().parseFromString(markup, "text/html").body.textContent;

// A title is shown as text, which wraps.
function showHeading(frame, { title, meta }) {
  const caption = frame.parentElement.querySelector(":scope > figcaption");
  const [first, ...rest] = (meta?.heading ?? title?.text ?? "").split("<br>").map(textOf);
  if (!caption || caption.textContent === [first, ...rest].join(" ").trim()) return;
  const bold = Object.assign(document.createElement("b"), { textContent: first });
  caption.replaceChildren(...(first ? [bold, ` ${rest.join(" ")}`] : []));
}

function variantFor({ data, layout }, width) {
  const { narrow, title_room: room = 0 } = layout.meta ?? {};
  const bare = { ...layout, title: undefined, margin: { ...layout.margin, t: layout.margin.t - room } };
  if (layout.height) bare.height -= room;
  if (!narrow || width >= narrow.below) return { data, layout: bare };
  return { data: data.map((series, index) => ({ ...series, ...narrow.data[index] })), layout: { ...bare, ...narrow.layout } };
}

// Figures grow with the page's type, and shrink where they would otherwise print over themselves.
function fit(frame, figure) {
  const style = getComputedStyle(frame), zoom = Math.max(parseFloat(style.fontSize) / BASE_FONT, 1);
  const { data, layout } = variantFor(figure, frame.clientWidth / zoom);
  const [leastWidth, leastHeight] = layout.meta?.least ?? [0, 0];
  const scale = Math.min(zoom, frame.clientWidth / (leastWidth || 1));
  const fills = frame.parentElement.classList.contains("fill");
  frame.style.minHeight = `${Math.round(scale * (fills ? leastHeight || layout.height : (layout.height ?? 400)))}px`;
  const size = { width: Math.floor(frame.clientWidth / scale), height: Math.floor(frame.clientHeight / scale) };
  return { data, scale, layout: { ...layout, ...size, font: { ...layout.font, color: style.color }, paper_bgcolor: "rgba(0,0,0,0)" } };
}

function distanceToLine([x, y], points) {
  const distances = points.slice(1).map(([endX, endY], index) => {
    const [startX, startY] = points[index], [alongX, alongY] = [endX - startX, endY - startY];
    const share = Math.min(Math.max(((x - startX) * alongX + (y - startY) * alongY) / (alongX ** 2 + alongY ** 2 || 1), 0), 1);
    return Math.hypot(x - startX - share * alongX, y - startY - share * alongY);
  });
  return Math.min(...distances);
}

const nearest = (items, distance, reach) => items.filter((item) => distance(item) <= reach).sort((a, b) => distance(a) - distance(b))[0];

// What a point of the ring stands for: a dot before all else, then an arrow's tag, a slot's label, or an arrow's line.
function pickInRing(box, { clientX, clientY }) {
  const { data, layout } = box, { margin, width, height } = layout, bounds = box.getBoundingClientRect();
  const [low, high] = layout.yaxis.range, scale = bounds.width / box.offsetWidth;
  const [x, y] = [(clientX - bounds.left) / scale, (clientY - bounds.top) / scale];
  const pixels = (series) => series.x.map((across, index) => [
    margin.l + ((across + 1) / 2) * (width - margin.l - margin.r),
    margin.t + ((high - series.y[index]) / (high - low)) * (height - margin.t - margin.b),
  ]);
  const slots = data.find(({ name }) => name === "slots");
  const dots = pixels(slots).map(([dotX, dotY], index) => ({ dotX, dotY, index, side: Math.sign(slots.x[index]) }));
  const focus = (dot) => dot && { action: "focus", given: { slot: slots.customdata[dot.index] }, title: textOf(slots.hovertext[dot.index]) };
  const cut = (arrow) => arrow && { action: "cut", given: { sender: arrow.meta.sender, receiver: arrow.meta.receiver }, title: textOf(arrow.hovertext) };
  const arrows = data.filter(({ name }) => name === "arrow");
  const tag = [...box.querySelectorAll(".annotation")].find((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return clientX >= left && clientX <= right && clientY >= top - 3 && clientY <= bottom + 3;
  });
  const [sender, receiver] = JSON.parse(layout.annotations[tag?.dataset.index]?.name ?? "[]");
  return (
    focus(nearest(dots, ({ dotX, dotY }) => Math.hypot(x - dotX, y - dotY), DOT_REACH)) ??
    cut(arrows.find(({ meta }) => meta.sender === sender && meta.receiver === receiver)) ??
    focus(nearest(dots.filter(({ dotX, side }) => side * (x - dotX) > 0), ({ dotY }) => Math.abs(y - dotY), 1.5 * DOT_REACH)) ??
    cut(nearest(arrows.toReversed(), (arrow) => distanceToLine([x, y], pixels(arrow)) - arrow.line.width / 2, LINE_REACH))
  );
}

// The ring takes the browser's own clicks, of which a tap makes exactly one. plotly.js would report a tap twice.
function wireRing(box) {
  box.onclick = (event) => {
    const picked = pickInRing(box, event);
    if (picked) act(picked.action, picked.given);
  };
  box.onmousemove = (event) => {
    const picked = pickInRing(box, event);
    box.title = picked?.title ?? "";
    box.style.cursor = picked ? "pointer" : "";
  };
}

function clickCell({ points: [{ data, x, y }] }) {
  const { do: action, senders, receivers } = data.meta ?? {};
  if (action === "focus") act(action, { slot: receivers[y], sender: data.z[y][x] === null ? "" : senders[x] });
  else if (action && x !== y) act(action, { sender: senders[x], receiver: receivers[y] });
}

// Python can only guess how wide a label is in this browser's fonts. One that would be clipped is set smaller.
function shrinkLongLabels(box) {
  const bounds = box.getBoundingClientRect();
  for (const label of box.querySelectorAll(".textpoint text")) {
    const { left, right, width } = label.getBoundingClientRect(), over = Math.max(bounds.left - left, right - bounds.right);
    if (over > 0) label.style.fontSize = `${parseFloat(label.style.fontSize) * (1 - (over + 2) / width)}px`;
  }
}

async function drawFigure(name, figure) {
  const box = document.querySelector(`[data-figure="${name}"]`), frame = box?.parentElement;
  if (!frame) return;
  sizes.observe(frame);
  if (!frame.clientWidth) return;
  showHeading(frame, figure.layout);
  const { data, layout, scale } = fit(frame, figure), isRing = Boolean(layout.meta?.ring);
  const content = JSON.stringify({ data, layout, config: { ...CONFIG, staticPlot: isRing } }), isNew = !drawn.has(box);
  box.style.transform = scale === 1 ? "" : `scale(${scale})`;
  if (drawn.get(box) === content) return;
  drawn.set(box, content);
  await Plotly.react(box, JSON.parse(content)); // a copy, since plotly.js writes into what it is given
  if (isRing) shrinkLongLabels(box);
  if (isNew && name === "graph") wireRing(box);
  else if (isNew && !isRing) box.on?.("plotly_click", clickCell);
}

export async function drawFigures(next) {
  figures = next;
  await loadPlotly();
  await Promise.all(Object.entries(figures).map(([name, figure]) => drawFigure(name, figure)));
}

// A picture takes the page's colours, light or dark.
export function figureImage({ data, layout }, format) {
  const colour = (name) => getComputedStyle(document.body).getPropertyValue(name).trim();
  const painted = { ...layout, paper_bgcolor: colour("--sg-panel"), font: { ...layout.font, color: colour("--sg-ink") } };
  const size = { width: layout.width ?? 960, height: layout.height ?? 480, scale: format === "png" ? 2 : 1 };
  return Plotly.toImage({ data, layout: painted }, { format, ...size });
}
