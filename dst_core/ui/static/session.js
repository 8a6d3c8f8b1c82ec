// The browser holds the page. Each event sends it, and only an answer without an error replaces it.
import { notify, root } from "./dom.js";
import { draw, drawPanels } from "./draw.js";
import { follow, openWork, recall, record, reopened, store } from "./work.js";

export { kept } from "./storage.js";

const UNREACHABLE = "The server did not answer, and the chat is as it was. Try again, or reload the page.";
const RETRY_MILLISECONDS = 2000;

let send, shown;
let queue = Promise.resolve();
let [asked, waiting] = [0, 0];

export const current = () => shown;

async function call(name, page, parameters) {
  const answer = await send({ do: name, page, arguments: parameters }).catch(() => null);
  return answer ?? { error: UNREACHABLE, busy: true };
}

// The page counts as busy until the job is done.
export function whileBusy(job) {
  root().ariaBusy = String(++waiting > 0);
  return job().finally(() => (root().ariaBusy = String(--waiting > 0)));
}

function inTurn(job) {
  const done = whileBusy(() => queue.then(job));
  queue = done.catch(console.error);
  return done;
}

async function show(answer, settle) {
  shown = answer;
  const settled = settle(answer);
  record(answer);
  await draw(answer);
  await settled;
  store();
  if (answer.wantsEffects) queue.then(() => fetchEffects(answer));
}

// Effects need the model, so they follow the rest and never hold up the next event.
async function fetchEffects(answer) {
  if (shown !== answer) return;
  const effects = await call("effects", answer.page, {});
  if (shown === answer && effects.html) drawPanels(effects.html);
  else if (effects.busy) setTimeout(fetchEffects, 2 * RETRY_MILLISECONDS, answer);
}

// Resolves to whether the action took place. A replaceable one is skipped if another is already behind it.
// `parameters` may be a function, which is called once the earlier events are done, and gives null to do nothing.
// `settle` says what the answer means for the visitor's work.
export function act(name, parameters = {}, { replaceable = false, settle = follow } = {}) {
  const ticket = ++asked;
  return inTurn(async () => {
    if (!shown || (replaceable && ticket !== asked)) return false;
    const given = typeof parameters === "function" ? parameters() : parameters;
    if (!given) return false;
    const [before, answer] = [shown, await call(name, shown.page, given)];
    if (!answer.error) return show(answer, settle).then(() => true);
    await draw(before, { force: true }); // a menu goes back to what is really chosen
    notify(answer.error);
    if (before.wantsEffects) fetchEffects(before);
    return false;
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

// Runs the job once the earlier events are done.
export const afterEvents = (job) => inTurn(async () => job());

// A query that waits for no event and holds none up. Resolves to the answer, which may be `{ error, busy }`.
export const askAside = (name, parameters = {}, page = shown.page) => call(name, page, parameters);

export function connect(sender) {
  send = sender;
  return inTurn(async () => {
    await recall();
    let answer;
    while ((answer = await call("open", openWork()?.chat.page ?? null, {})).error) {
      notify(answer.error);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
    await show(answer, reopened);
  });
}
