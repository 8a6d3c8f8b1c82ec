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
  cut: (sender) => act("cut", { sender }),
};

// A click on any button with `data-KEY` calls `handler(its value, the button)`.
export const onClick = (key, handler) => (clicks[key] = handler);

function click(event) {
  const button = event.target.closest("button");
  const key = Object.keys(clicks).find((name) => button?.dataset[name] !== undefined);
  if (key) clicks[key](button.dataset[key], button);
  if (!event.target.closest("summary")) $(".menu").open = false;
}

export function wireControls() {
  root().onclick = click;
  root().onchange = ({ target }) => target.dataset.do && act(target.dataset.do, argumentsOf(target));
}
