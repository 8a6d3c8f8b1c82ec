// sessionStorage belongs to one tab and outlives a reload. If it is full or forbidden, only that is lost.
import { notify } from "./dom.js";

const PREFIX = "slotgraph.";
const FULL = "This browser will not store all of this, so a reload would lose some. Save it from the File menu.";

export const kept = {
  get(key) {
    try {
      return JSON.parse(sessionStorage.getItem(PREFIX + key));
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      if (value === null) sessionStorage.removeItem(PREFIX + key);
      else sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
    } catch {
      notify(FULL);
    }
  },
};

const through = (blob, stream) => new Response(blob.stream().pipeThrough(stream));

export function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.readAsDataURL(blob);
  });
}

// An opened file's dialogues would not fit as they are.
export async function keepPacked(key, value) {
  kept.set(key, await base64(await through(new Blob([JSON.stringify(value)]), new CompressionStream("gzip")).blob()));
}

export async function getPacked(key) {
  if (!kept.get(key)) return null;
  const bytes = Uint8Array.from(atob(kept.get(key)), (letter) => letter.charCodeAt(0));
  return through(new Blob([bytes]), new DecompressionStream("gzip")).json();
}
