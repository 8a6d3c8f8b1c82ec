
// The offline page, which follows plots.js in one module. It chooses among the screens that viewer.py drew.

const byId = (id) => document.getElementById(id);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

function unpack(id) {
  const bytes = Uint8Array.from(atob(byId(id).textContent), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}

document.documentElement.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
document.head.append(make("script", { textContent: await unpack("plotly") }));
const packed = JSON.parse(await unpack("packed"));
const scenes = JSON.parse(byId("data").textContent).map((scene, index) => ({ ...scene, ...packed.drawn[index] }));
let scene, screen;

const matching = (wanted) => scene.screens.filter((one) => Object.entries(wanted).every(([key, value]) => one[key] === value));

// Of the screens that have what is wanted, the one that is most like this one.
function go(wanted) {
  const likeness = (one) => ["turn", "focus", "view", "probe"].reduce((sum, key) => 2 * sum + (one[key] === screen[key]), 0);
  const [best] = matching(wanted).sort((a, b) => likeness(b) - likeness(a));
  if (best) show(best);
}

// The probe that cuts or restores this edge alone, or -1 if it was not run.
function toggled(sender, receiver) {
  const isIt = (edge) => edge?.[0] === sender && edge[1] === receiver;
  const probe = isIt(scene.cuts[screen.probe]) ? 0 : scene.cuts.findIndex(isIt);
  return matching({ turn: screen.turn, focus: screen.focus, probe }).length ? probe : -1;
}

const ACTIONS = {
  focus: ({ slot }) => go({ turn: screen.turn, focus: slot }),
  cut: ({ sender, receiver }) => go({ turn: screen.turn, focus: screen.focus, probe: toggled(sender, receiver) }),
};

function showChoices() {
  const { turn, focus, view, probe } = screen, opening = scene.screens[0];
  for (const option of byId("focus").options) option.disabled = !matching({ turn, focus: option.value }).length;
  for (const option of byId("view").options) option.disabled = !matching({ turn, focus, view: option.index }).length;
  [byId("focus").value, byId("view").selectedIndex] = [focus, view];
  byId("probe").hidden = !probe && !(opening.probe && turn === opening.turn);
  byId("probe").textContent = probe ? "Show without the probe" : "Show with the probe";
  byId("chat").querySelectorAll("button").forEach((button, index) => (button.ariaCurrent = String(index === turn)));
  for (const button of byId("sources").querySelectorAll("[data-cut]")) button.hidden = toggled(button.dataset.cut, focus) < 0;
}

async function show(next) {
  const pressed = document.activeElement?.dataset.cut;
  screen = next;
  document.body.ariaBusy = "true";
  for (const [name, part] of Object.entries(screen.panels)) byId(name).innerHTML = packed.parts[part]; // escaped in Python
  showChoices();
  if (pressed) byId("sources").querySelector(`[data-cut="${CSS.escape(pressed)}"]`)?.focus();
  const graph = { data: screen.data.map((part) => packed.parts[part]), layout: packed.parts[screen.layout] };
  await drawFigures({ ...scene.figures, graph });
  document.body.ariaBusy = "false";
}

function chatLine({ system, user, focus }, turn) {
  const opening = scene.screens[0], line = make("li");
  const onclick = () => go({ turn, focus: turn === opening.turn ? opening.focus : focus, probe: 0 });
  line.append(make("p", { textContent: system, dir: "auto" }), make("button", { textContent: user || "(no words)", dir: "auto", onclick }));
  return line;
}

function showOwnHtml(id) {
  for (const plot of byId(id).querySelectorAll(".js-plotly-plot")) Plotly.purge(plot);
  byId(id).innerHTML = scene[id];
  for (const box of byId(id).querySelectorAll("[data-figure]")) {
    const figure = make("figure", { className: "sg-figure", innerHTML: "<figcaption></figcaption><div></div>" });
    box.replaceWith(figure);
    figure.lastChild.append(box);
  }
}

function openScene() {
  const index = Math.max(scenes.findIndex(({ id }) => `#${encodeURIComponent(id)}` === location.hash), 0);
  const wasInCard = byId("card").contains(document.activeElement);
  scene = scenes[index];
  byId("scene").value = scenes.findLast(({ listed }, at) => listed && at <= index)?.id;
  byId("tracker").textContent = scene.tracker;
  ["card", "detail"].forEach(showOwnHtml);
  byId("chat").replaceChildren(...scene.lines.map(chatLine));
  byId("focus").replaceChildren(...scene.slots.map((slot) => new Option(slot, slot)));
  byId("view").replaceChildren(...scene.views.map((caption) => new Option(caption)));
  show(scene.screens[0]);
  byId("chat").scrollTop = byId("chat").children[screen.turn].offsetTop - byId("chat").clientHeight / 2;
  if (wasInCard) (byId("card").querySelector(".primary") ?? byId("card").querySelector("button"))?.focus();
}

const goToScene = (id) => (location.hash = encodeURIComponent(id));

document.body.onclick = ({ target }) => {
  const { scene: id, cut, slot } = target.closest("[data-scene], [data-cut], #state [data-slot]")?.dataset ?? {};
  if (id !== undefined) goToScene(id);
  else if (cut) ACTIONS.cut({ sender: cut, receiver: screen.focus });
  else if (slot) ACTIONS.focus({ slot });
};
byId("theme").onclick = () => {
  document.documentElement.classList.toggle("dark");
  redrawFigures();
};
byId("focus").onchange = ({ target }) => ACTIONS.focus({ slot: target.value });
byId("view").onchange = ({ target }) => go({ turn: screen.turn, focus: screen.focus, view: target.selectedIndex });
byId("probe").onclick = () => go({ turn: screen.turn, probe: screen.probe ? 0 : 1 });
byId("scene").replaceChildren(...scenes.filter(({ listed }) => listed).map(({ id, title }) => new Option(title, id)));
byId("scene").hidden = byId("scene").length < 2;
byId("scene").onchange = ({ target }) => goToScene(target.value);
whenFigureClicked((action, given) => ACTIONS[action]?.(given));
window.onhashchange = openScene;
openScene();
