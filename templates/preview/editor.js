// The bar of tools, and the clicks and keys that lead to the form and the drawer.

import { ask, isCommand, latest } from "./common.js";
import { forgetScenario, openDrawer, refreshDrawer } from "./drawer.js";
import { leaveForm, openForm } from "./form.js";
import { nameOf, spotOf } from "./spots.js";

const [table, undo, redo, next, remark] = ["pages", "undo", "redo", "next", "remark"].map((id) => {
  return document.getElementById(id);
});
// The entries that were saved or passed over. They come round again when no other is left.
const visited = new Set();

export function showTools(state) {
  const before = latest.state;
  latest.state = state;
  [undo.disabled, redo.disabled, next.hidden] = [!state.undo, !state.redo, !state.unfinished];
  next.lastChild.textContent = state.unfinished;
  if (before && JSON.stringify(before.view) !== JSON.stringify(state.view)) {
    visited.clear();
    say(remark.dataset.usual);
    leaveForm();
  }
  if (before && before.view.scenario !== state.view.scenario) forgetScenario();
  else if (state.mood !== "busy" && before?.version !== state.version) refreshDrawer();
}

function say(text, isUrgent = false) {
  remark.textContent = text;
  remark.classList.toggle("urgent", isUrgent);
}

async function goBack(again) {
  if (!(await leaveForm())) return;
  const { problems: [problem] = [], remark: done } = await ask("undo", { again });
  say(problem ? `${problem.place}: ${problem.message}` : (done ?? remark.dataset.usual), Boolean(problem));
}

async function goOnward(from) {
  if (from) visited.add(nameOf(from));
  const answer = await fetch(`pdf/${latest.state.pdf}/unfinished.json`);
  if (!answer.ok) return setTimeout(goOnward, 200, from); // these pages have just been replaced
  const waiting = await answer.json();
  const entry = waiting.find(({ target }) => !visited.has(nameOf(target))) ?? (from ? null : waiting[0]);
  if (!entry) {
    visited.clear();
    return;
  }
  const figure = table.children[entry.page];
  const spot = figure && spotOf(entry.target, figure);
  (spot ?? figure)?.scrollIntoView({ block: "center" });
  await openForm(entry.target, { spot });
}

table.addEventListener("click", ({ target }) => {
  const spot = target.closest(".spot");
  say(remark.dataset.usual);
  // Any of a map's measures may read like another, so they are changed on the map itself.
  if (spot?.matches(".figure") && spot.spot.targets[0].path[0] === "map") openDrawer("map");
  else if (spot) openForm(spot.spot.targets[0], { spot, targets: spot.spot.targets });
  else leaveForm();
});
undo.onclick = () => goBack(false);
redo.onclick = () => goBack(true);
next.onclick = () => goOnward();
addEventListener("onward", ({ detail }) => goOnward(detail));
addEventListener("keydown", (event) => {
  if (event.target.closest("textarea, #form")) return;
  const isZ = isCommand(event, "KeyZ") && !/^[a-y]$/i.test(event.key);
  const letter = (event.ctrlKey || event.metaKey) && (isZ ? "z" : event.key.toLowerCase());
  if (letter === "enter" && !next.hidden) goOnward();
  else if (letter === "z" || letter === "y") goBack(letter === "y" || event.shiftKey);
  else return;
  event.preventDefault();
});
