"use strict";
// The schema graph as SVG: slots on a fixed ring, and the strongest arrows into one. Width is weight, on a fixed scale.

const RADIUS = { x: 122, y: 148 };
const GREY = "#7d8694";

function make(tag, attributes = {}, ...children) {
  const drawn = ["g", "path", "circle", "text", "tspan", "title"].includes(tag);
  const node = drawn ? document.createElementNS(document.getElementById("ring").namespaceURI, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "click") node.addEventListener("click", value);
    else node.setAttribute(name, value);
  }
  node.append(...children); // strings become text nodes, so a user's words are never read as markup
  return node;
}

function shorten(text, width) {
  return text.length > width ? text.slice(0, Math.max(width - 1, 3)) + "…" : text;
}

// A quadratic curve bent toward the centre, as a function from 0..1 to a point.
function curve(from, to) {
  const pull = from.isValue ? 1 : 0.25;
  const bend = { x: (pull * (from.x + to.x)) / 2, y: (pull * (from.y + to.y)) / 2 };
  return (t) => ["x", "y"].map((axis) => (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * bend[axis] + t ** 2 * to[axis]);
}

function outline(at, end = 1) {
  return "M" + Array.from({ length: 25 }, (_, index) => at((end * index) / 24).join(" ")).join("L");
}

// Where along the curve it is still `gap` away from its end.
function shortOf(at, gap) {
  const [x, y] = at(1);
  let t = 1;
  while (t > 0.5 && Math.hypot(at(t)[0] - x, at(t)[1] - y) < gap) t -= 0.005;
  return t;
}

function drawArrow(source, from, to, taken) {
  const at = curve(from, to), isCut = source.weight === null;
  const width = isCut ? 2 : 1.2 + 9 * Math.min(source.weight, 1), size = 6 + width;
  const base = shortOf(at, 9 + size), [x, y] = at(base), [tipX, tipY] = at(shortOf(at, 9));
  const angle = (Math.atan2(tipY - y, tipX - x) * 180) / Math.PI, label = isCut ? "cut" : source.weight.toFixed(2);
  const group = make(
    "g",
    { class: source.toggle ? "arrow cuttable" : "arrow", "data-sender": source.sender, click: source.toggle },
    make("title", {}, `${source.sender}: ${label}`),
    make("path", { d: outline(at, base), fill: "none", stroke: "transparent", "stroke-width": 14 }),
    make("path", { d: outline(at, base), fill: "none", stroke: from.colour, "stroke-width": width, "stroke-dasharray": isCut ? "3 4" : "none" }),
  );
  if (!isCut) {
    const transform = `translate(${x} ${y}) rotate(${angle})`;
    group.append(make("path", { d: `M0 ${-0.6 * size}L${size} 0L0 ${0.6 * size}Z`, fill: from.colour, transform }));
  }
  if (!isCut && source.weight < 0.05) {
    group.setAttribute("opacity", 0.55);
    return group;
  }
  const spots = [0.42, 0.28, 0.56, 0.16].map(at);
  const [tagX, tagY] = spots.find(([a, b]) => taken.every(([c, d]) => Math.hypot(a - c, b - d) > 30)) ?? spots[0];
  taken.push([tagX, tagY]);
  const disc = make("circle", { cx: tagX, cy: tagY, r: 15, fill: isCut ? GREY : from.colour });
  group.append(make("g", { class: "tag" }, disc, make("text", { x: tagX, y: tagY }, label)));
  return group;
}

function drawSlot(place, value, inFocus, onFocus) {
  const side = place.x > 0 ? 1 : -1, r = inFocus ? 8 : 4.5;
  const dot = make("circle", { cx: place.x, cy: place.y, r, fill: value ? place.colour : "var(--sg-panel)", stroke: place.colour, "stroke-width": 2 });
  const label = make(
    "text",
    { x: place.x + 12 * side, y: place.y, "text-anchor": side > 0 ? "start" : "end" },
    make("tspan", { "font-weight": inFocus || value ? 700 : 400 }, shorten(place.name, 26)),
    make("tspan", { "font-style": "italic" }, value ? " " + shorten(value, 30 - place.name.length) : ""),
  );
  return make("g", { class: "node", "data-slot": place.name, click: () => onFocus(place.name) }, make("title", {}, place.name), dot, label);
}

function drawValue(place) {
  const diamond = make("path", { d: `M${place.x} ${place.y - 7}l7 7l-7 7l-7 -7Z`, fill: GREY });
  const attributes = { x: place.x, y: place.y - 15, "text-anchor": "middle", "font-weight": 700 };
  return make("g", {}, diamond, make("text", attributes, shorten(place.name, 22)));
}

// A large schema has more slots than places. They go to `first`, and then to the nearest to its head in the schema.
function placeSlots({ slots, places }, first) {
  const wanted = first.map((name) => slots.findIndex((slot) => slot.name === name)).filter((index) => index >= 0);
  const nearest = [...slots.keys()].sort((a, b) => Math.abs(a - wanted[0]) - Math.abs(b - wanted[0]));
  const chosen = [...new Set([...wanted, ...nearest])].slice(0, places.length).sort((a, b) => a - b);
  return chosen.map((index, at) => ({ ...slots[index], x: places[at][0] * RADIUS.x, y: -places[at][1] * RADIUS.y }));
}

// `sources` are the arrows to draw, strongest first. Senders that are not slots are values, and stand in the middle.
function drawRing(svg, scene, state, focus, sources, onFocus) {
  const slots = placeSlots(scene, [focus, ...sources.map(({ sender }) => sender), ...Object.keys(state)]);
  const places = new Map(slots.map((slot) => [slot.name, slot])), target = places.get(focus), taken = [];
  const given = scene.senders[focus].filter((sender) => places.has(sender));
  const values = sources
    .filter(({ sender }) => !places.has(sender))
    .map(({ sender }, index, all) => ({ name: sender, isValue: true, colour: GREY, x: 0, y: 48 * (index - (all.length - 1) / 2) }));
  values.forEach((value) => places.set(value.name, value));
  svg.setAttribute("aria-label", `The strongest arrows into ${focus}. The table below has their numbers.`);
  svg.replaceChildren(
    ...given.map((sender) => make("path", { class: "given", d: outline(curve(places.get(sender), target)) })),
    ...sources.map((source) => drawArrow(source, places.get(source.sender), target, taken)).reverse(),
    ...values.map(drawValue),
    ...slots.map((slot) => drawSlot(slot, state[slot.name], slot.name === focus, onFocus)),
  );
}
