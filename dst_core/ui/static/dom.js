export const root = () => document.getElementById("slotgraph");
export const $ = (selector) => root().querySelector(selector);
export const all = (selector) => [...root().querySelectorAll(selector)];

// An open dialog shows the message itself, since it covers the page.
export function notify(message) {
  const sentence = message.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase()).replace(/([^.?!])$/, "$1.");
  ($("dialog[open] [role=alert]") ?? $("#notice")).textContent = sentence;
}

export function fillOptions(list, values, texts = values) {
  list.replaceChildren(...values.map((value, index) => new Option(texts[index], value)));
}

export function saveFile(download, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { download, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function makeButton(textContent, onclick) {
  return Object.assign(document.createElement("button"), { type: "button", textContent, onclick });
}
