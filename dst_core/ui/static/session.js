// The browser holds the page. Each event sends it, and only an answer without an error replaces it.
import { $, notify, root } from "./dom.js";
import { draw, drawPanels } from "./draw.js";

const REPLACES_CHAT = ["reset", "load", "example", "lesson", "pair_example"];
const UNREACHABLE = "The server did not answer, and the chat is as it was. Try again, or reload the page.";
const RETRY_MILLISECONDS = 2000;

// sessionStorage belongs to one tab and outlives a reload. If it is full or forbidden, only that is lost.
export const kept = {
  get(key) {
    try {
      return JSON.parse(sessionStorage.getItem(`slotgraph.${key}`));
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      sessionStorage.setItem(`slotgraph.${key}`, JSON.stringify(value));
    } catch {
      notify("This browser will not store the chat, so a reload would lose it. Save it from the File menu.");
    }
  },
};

let send, shown;
let queue = Promise.resolve();
let [asked, waiting] = [0, 0];

export const current = () => shown;

async function call(name, page, parameters) {
  const answer = await send({ do: name, page, arguments: parameters }).catch(() => null);
  return answer ?? { error: UNREACHABLE, busy: true };
}

function inTurn(job) {
  root().ariaBusy = String(++waiting > 0);
  const done = queue.then(job).finally(() => (root().ariaBusy = String(--waiting > 0)));
  queue = done.catch(console.error);
  return done;
}

async function show(answer) {
  shown = answer;
  await draw(answer);
  kept.set("page", answer.page);
  $("#back").hidden = !kept.get("replaced");
  if (answer.wantsEffects) fetchEffects(answer);
}

// Effects need the model, so they follow the rest and never hold up the next event.
async function fetchEffects(answer) {
  if (shown !== answer || waiting > 1) return;
  const effects = await call("effects", answer.page, {});
  if (shown === answer && effects.html) drawPanels(effects.html);
  else if (effects.busy) setTimeout(fetchEffects, 2 * RETRY_MILLISECONDS, answer);
}

// Resolves to whether the action took place. A replaceable one is skipped if another is already behind it.
export function act(name, parameters = {}, { replaceable = false } = {}) {
  const ticket = ++asked;
  return inTurn(async () => {
    if (!shown || (replaceable && ticket !== asked)) return false;
    const [before, answer] = [shown, await call(name, shown.page, parameters)];
    if (answer.error) {
      await draw(before, { force: true }); // a menu goes back to what is really chosen
      notify(answer.error);
      if (before.wantsEffects) fetchEffects(before);
      return false;
    }
    const isOwn = kept.get("typed") && before.turns;
    if (REPLACES_CHAT.includes(name) && isOwn) kept.set("replaced", before.page);
    if (REPLACES_CHAT.includes(name) || name === "reveal") kept.set("typed", false);
    else if (answer.page.dialogue !== before.page.dialogue) kept.set("typed", true);
    await show(answer);
    return true;
  });
}

// Resolves to the answer, or to null once the error is on the page.
export function ask(name, parameters = {}) {
  return inTurn(async () => {
    const answer = await call(name, shown.page, parameters);
    if (answer.error) notify(answer.error);
    return answer.error ? null : answer;
  });
}

export async function goBack() {
  const leaving = kept.get("typed") && shown.turns ? shown.page : null;
  if (!(await act("redraw", { page: kept.get("replaced") }))) return;
  kept.set("replaced", leaving);
  $("#back").hidden = !leaving;
}

// A query that waits for no event and holds none up. Resolves to the answer, which may be `{ error, busy }`.
export const askAside = (name, parameters = {}, page = shown.page) => call(name, page, parameters);

export function connect(sender) {
  send = sender;
  return inTurn(async () => {
    let answer;
    while ((answer = await call("open", kept.get("page"), {})).error) {
      notify(answer.error);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
    await show(answer);
  });
}
