// Files in and out. Downloads are made here, and an upload's dialogues are held here.
import { $, fillOptions, notify, root } from "./dom.js";
import { act, ask } from "./session.js";

function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

async function upload(file) {
  const limit = Number(root().dataset.maxUpload);
  if (file.size > limit) return notify(`The file ${file.name} is over the limit of ${limit / 1e6} MB`);
  const answer = await ask("upload", { name: file.name.slice(-200), content: await base64(file) });
  if (!answer) return;
  const { titles, dialogues, total } = answer;
  const list = $("#uploaded select");
  if (!(await act("load", { dialogue: dialogues[0] })) && total === 1) return;
  fillOptions(list, Object.keys(titles), titles);
  list.onchange = () => act("load", { dialogue: dialogues[list.value] });
  $("#uploaded span").textContent = total > titles.length ? `The first ${titles.length} of ${total}` : `One of ${total}`;
  $("#uploaded").hidden = total < 2;
}

export function wireUploads() {
  $("#open").onclick = () => $("#file").click();
  $("#file").onchange = ({ target }) => {
    const [file] = target.files;
    target.value = "";
    if (file) upload(file);
  };
}
