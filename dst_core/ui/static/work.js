// What the visitor has made in this tab. A work is a chat and, if it came from a file, the file's other changed chats.
// A work that holds anything of the visitor's is put aside when another takes its place, and never dropped.
import { getPacked, keepPacked, kept } from "./storage.js";

const MOST_STEPS = 200;
const STORED_STEPS = 300_000; // characters of pages to undo and redo that outlive a reload

let [work, aside] = [null, []];
const contents = new Map(); // each opened file's titles and dialogues as they were read, by its key

// `began`, `digest` and `saved` stand for what had been written in it at its start, now, and when it was last saved.
const newChat = (began) => ({ page: null, title: "", began, digest: began, saved: began, past: [], future: [] });
const chatsOf = ({ chat, file }) => [chat, ...Object.values(file?.others ?? {})];
const isChanged = (chat) => chat.digest !== chat.began;
const isStep = (before, after) => before.dialogue !== after.dialogue || JSON.stringify(before.probe) !== JSON.stringify(after.probe);

export const openWork = () => work;
export const worksAside = () => aside;
export const contentOf = (file) => contents.get(file.key);
export const hasUnsaved = () => [work, ...aside].some((one) => one && chatsOf(one).some((chat) => chat.digest !== chat.saved));

export async function recall() {
  ({ work, aside } = kept.get("work") ?? { work, aside });
  const withFiles = [work, ...aside].filter((one) => one?.file);
  for (const one of withFiles) {
    contents.set(one.file.key, await getPacked(one.file.key));
    if (contentOf(one.file)) continue;
    aside.push(...Object.values(one.file.others).map((chat) => ({ chat, file: null }))); // the file did not fit
    one.file = null;
  }
}

function lastSteps(pages) {
  let size = 0;
  return pages.slice(pages.findLastIndex((page) => (size += JSON.stringify(page).length) > STORED_STEPS) + 1);
}

export function store() {
  const steps = (key, value) => (key === "past" || key === "future") && Array.isArray(value);
  const stored = JSON.stringify({ work, aside }, function (key, value) {
    if (!steps(key, value)) return value;
    return this === work.chat ? lastSteps(value) : [];
  });
  kept.set("work", JSON.parse(stored));
}

function release(dropped) {
  if (!dropped?.file) return;
  contents.delete(dropped.file.key);
  kept.set(dropped.file.key, null);
}

function replaceWork(next) {
  if (work && chatsOf(work).some(isChanged)) aside.push(work);
  else release(work);
  work = next;
}

// Each of these says what an answer means for the work. `record` then notes the answer itself.

export function follow(answer) {
  if (answer.began || !work) return replaceWork({ chat: newChat(answer.began), file: null });
  const { chat } = work;
  if (!isStep(chat.page, answer.page)) return;
  chat.past = [...chat.past, chat.page].slice(-MOST_STEPS);
  chat.future = [];
}

export const reopened = (answer) => (answer.began || !work) && follow(answer);

export const travelled = (from, to) => () => {
  work.chat[from].pop();
  work.chat[to].push(work.chat.page);
};

export const broughtBack = (chosen) => () => {
  aside = aside.filter((one) => one !== chosen);
  replaceWork(chosen);
};

export const openedFile = (name, { titles, dialogues, ...about }, index) => async (answer) => {
  const key = `file.${Date.now()}`;
  replaceWork({ chat: newChat(answer.began), file: { name, key, index, others: {}, ...about } });
  contents.set(key, { titles, dialogues });
  await keepPacked(key, contents.get(key));
};

export const steppedTo = (index) => (answer) => {
  const { chat, file } = work;
  if (isChanged(chat) || chat.future.length) file.others[file.index] = chat;
  work.chat = file.others[index] ?? newChat(answer.began);
  delete file.others[index];
  file.index = index;
};

export const record = ({ page, title, work: digest }) => Object.assign(work.chat, { page, title, digest });

export function discard(chosen) {
  aside = aside.filter((one) => one !== chosen);
  release(chosen);
  store();
}

// A dialogue of the file that was not changed stays as it was read.
export function dialogueAt({ chat, file }, index) {
  const held = index === file.index ? chat : file.others[index];
  return held && isChanged(held) ? held.page.dialogue : contentOf(file).dialogues[index];
}

// The lines that Save writes: the whole file, or the one chat.
export function linesToSave(chosen) {
  const dialogues = chosen.file ? contentOf(chosen.file).dialogues : [];
  for (const chat of chatsOf(chosen)) chat.saved = chat.digest;
  store();
  return dialogues.length > 1 ? dialogues.map((_, index) => dialogueAt(chosen, index)) : [chosen.chat.page.dialogue];
}
