// The drawer beside the pages: ready-made pieces, the map, the file's text and the built PDFs.

import { ask, element, listProblems, send } from "./common.js";
import { leaveForm, openForm } from "./form.js";
import { showMaps } from "./map.js";
import { showSource } from "./source.js";

const [drawer, heading, pieces, built] = ["drawer", "heading", "add", "build"].map((id) => document.getElementById(id));
const openers = [...document.querySelectorAll("[data-opens]")];
const PARTS = { add: showPieces, map: showMaps, text: showSource, build };
let current = null;

export async function openDrawer(name, place) {
  if (!(await leaveForm())) return;
  const opener = openers.find((it) => it.dataset.opens === (name ?? current));
  current = name;
  drawer.hidden = !name;
  drawer.dataset.shows = name;
  for (const each of openers) {
    each.ariaExpanded = each.dataset.opens === name;
    document.getElementById(each.dataset.opens).hidden = each.dataset.opens !== name;
  }
  heading.textContent = opener?.textContent;
  listProblems(drawer);
  (name ? heading : opener)?.focus();
  if (name) await PARTS[name](place ?? {});
}

// After any save. Without a place, each part keeps the one that it has.
export function refreshDrawer() {
  if (current && current !== "build") PARTS[current]();
}

export function forgetScenario() {
  if (current) openDrawer(current === "build" ? null : current);
}

async function showPieces(opened) {
  if (opened) pieces.lastChild.textContent = "";
  const answer = await ask("pieces");
  const [list, rule] = pieces.children;
  rule.hidden = Boolean(answer.problems);
  rule.onclick = () => openForm(answer.rule, { isNew: true });
  if (answer.problems || list.dataset.faulty) listProblems(drawer, answer.problems);
  list.dataset.faulty = answer.problems ? "yes" : "";
  const focused = list.contains(document.activeElement) && document.activeElement.name;
  const groups = Map.groupBy(answer.pieces ?? [], (piece) => piece.group);
  list.replaceChildren(...[...groups].flatMap(([group, some]) => [element("h3", {}, group), ...some.map(pieceButton)]));
  if (focused) (list.querySelector(`[name="${focused}"]`) ?? heading).focus();
}

function pieceButton({ id, label }) {
  async function onclick() {
    if (listProblems(drawer, (await ask("add-piece", { piece: id })).problems)) return;
    pieces.lastChild.textContent = `✓ ${label}`;
    showPieces();
  }
  return element("button", { name: id, onclick }, label);
}

async function build() {
  built.replaceChildren(element("p", { className: "waiting" }, built.dataset.busy));
  const { languages = {}, remarks = [], problems } = await send("build");
  const linkOf = ({ label, address, file }) => element("a", { href: address, target: "_blank", title: file }, label);
  const rowOf = ([name, files]) => {
    return element("tr", {}, element("th", {}, name), ...files.map((file) => element("td", {}, linkOf(file))));
  };
  built.replaceChildren(
    ...Object.entries(languages).flatMap(([language, documents]) => [
      element("h3", {}, language),
      element("table", {}, ...Object.entries(documents).map(rowOf)),
    ]),
    ...remarks.map((remark) => element("p", {}, remark)),
  );
  if (current === "build") listProblems(drawer, problems);
}

for (const opener of openers) {
  const name = opener.dataset.opens;
  opener.onclick = () => openDrawer(current === name && name !== "build" ? null : name);
}
document.getElementById("close").onclick = () => openDrawer(null);
drawer.addEventListener("keydown", (event) => event.key === "Escape" && openDrawer(null));
addEventListener("source", ({ detail }) => openDrawer("text", detail));
