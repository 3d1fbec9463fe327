// A file's own text, with its problems.

import { ask, drafts, isCommand, latest, listProblems } from "./common.js";

const [drawer, section, area, kept] = ["drawer", "text", "source", "kept"].map((id) => document.getElementById(id));
let read = null;

const isChanged = () => read && area.value !== read.text;

// With a `place`, the user has asked for it. Without, a save has been made somewhere, and what is typed must stay.
export async function showSource(place) {
  const answer = await ask("text", { file: (place ?? read)?.file });
  if (listProblems(drawer, answer.problems)) return;
  if (place || (!isChanged() && answer.digest !== read?.digest)) show(answer, drafts.read(answer.file));
  if (place) goTo(place.line || 0);
  const own = latest.state.problems.filter(({ file, severity }) => file === read.file && severity !== "note");
  listProblems(drawer, own);
}

// A draft of an older state of the file must not be saved over the newer, so it is set beside it.
function show(file, draft) {
  const [isCurrent, { scrollTop, selectionStart }] = [draft?.digest === file.digest, area];
  if (read?.file !== file.file) kept.hidden = true;
  if (draft && !isCurrent) [kept.hidden, kept.lastChild.value] = [false, draft.text];
  read = file;
  section.firstElementChild.textContent = file.file;
  area.value = isCurrent ? draft.text : file.text;
  area.setSelectionRange(selectionStart, selectionStart);
  area.scrollTop = scrollTop;
}

function goTo(line) {
  const start = area.value.split("\n", Math.max(line - 1, 0)).reduce((sum, text) => sum + text.length + 1, 0);
  const indent = area.value.slice(start).search(/\S|$/m);
  area.focus();
  area.setSelectionRange(start + indent, start + indent);
  const height = parseFloat(getComputedStyle(area).lineHeight);
  area.scrollTo(0, (line - 1) * height - area.clientHeight / 3);
  area.style.setProperty("--line", line ? line - 1 : -9);
}

async function save() {
  const text = area.value;
  const answer = await ask("save-text", { ...read, text });
  if (answer.problems?.some((problem) => problem.code === "file-changed")) {
    const now = await ask("text", { file: read.file });
    if (!now.problems) show(now, { text: area.value });
  }
  if (listProblems(drawer, answer.problems)) return;
  read = answer;
  kept.hidden = true;
  remember();
}

function remember() {
  area.style.removeProperty("--line");
  if (isChanged()) drafts.keep(read.file, { text: area.value, digest: read.digest });
  else drafts.drop(read.file);
}

area.addEventListener("input", remember);
section.querySelector("button").onclick = save;
section.addEventListener("keydown", (event) => {
  if (!isCommand(event, "KeyS") && !isCommand(event, "Enter")) return;
  event.preventDefault();
  event.stopPropagation();
  save();
});
