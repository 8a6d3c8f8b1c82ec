// A control names its action in `data-do`, and that action's arguments in `data-arg-*` and in its own name and value.
import { $, root } from "./dom.js";
import { act } from "./session.js";

function argumentsOf(control) {
  const given = Object.entries(control.dataset).filter(([key]) => key.startsWith("arg"));
  const named = given.map(([key, value]) => [key.slice(3).toLowerCase(), value]);
  return Object.fromEntries(control.name ? [...named, [control.name, control.value]] : named);
}

const clicks = {
  do: (name, button) => act(name, argumentsOf(button)),
  focus: (slot) => act("focus", { slot }),
  close: (_, button) => button.closest("dialog").close(),
  cut: (sender) => act("cut", { sender }),
};

// A click on any button with `data-KEY` calls `handler(its value, the button)`.
export const onClick = (key, handler) => (clicks[key] = handler);

function click(event) {
  const button = event.target.closest("button");
  const key = Object.keys(clicks).find((name) => button?.dataset[name] !== undefined);
  if (key) clicks[key](button.dataset[key], button);
  if (!event.target.closest(".menu summary")) $(".menu").open = false;
}

// A closed menu changes with each arrow key. One marked `data-deliberate` replaces the chat, so it waits for Enter.
let isBrowsing = false;
const choose = (control) => act(control.dataset.do, argumentsOf(control));
const drawnChoice = (menu) => Math.max([...menu.options].findIndex((option) => option.defaultSelected), 0);
const isDeliberate = (control) => control.dataset.deliberate !== undefined;

function pressKey(event) {
  const { key, target } = event;
  if (key === "Escape" && $(".menu").open) {
    $(".menu").open = false;
    $(".menu summary").focus();
  }
  if (!isDeliberate(target)) return;
  if (key === "Enter" && target.selectedIndex !== drawnChoice(target)) {
    event.preventDefault();
    return choose(target);
  }
  isBrowsing = true;
  setTimeout(() => (isBrowsing = false), 100);
}

export function wireControls() {
  root().onclick = click;
  root().onchange = ({ target }) => target.dataset.do && !(isBrowsing && isDeliberate(target)) && choose(target);
  root().addEventListener("focusout", ({ target }) => isDeliberate(target) && (target.selectedIndex = drawnChoice(target)));
  document.addEventListener("keydown", pressKey);
}
