// Handles on the map, for the pointer and for the arrow keys. Lengths are the table's, from its south-west corner.

import { ask, element, listProblems } from "./common.js";
import { openForm } from "./form.js";

const drawer = document.getElementById("drawer");
const [advice, holder] = document.getElementById("map").children;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
let drawn = "";

export async function showMaps() {
  const { maps = [], problems } = await ask("map");
  const text = JSON.stringify([maps, problems]);
  if (text === drawn && !problems) return;
  drawn = text;
  listProblems(drawer, problems);
  advice.textContent = problems ? "" : advice.dataset[maps.length ? "some" : "none"];
  if (problems) return;
  const focused = [...holder.querySelectorAll("button")].indexOf(document.activeElement);
  for (const old of holder.querySelectorAll("img")) URL.revokeObjectURL(old.src);
  holder.replaceChildren(...maps.map(boardOf));
  holder.querySelectorAll("button")[focused]?.focus();
}

function boardOf(map, number) {
  const src = URL.createObjectURL(new Blob([map.svg], { type: "image/svg+xml" }));
  const handles = map.handles.map((handle, index) => handleOf(map, handle, { map: number, handle: index }));
  const board = element("div", { className: "board" }, element("img", { src, alt: "", draggable: false }), ...handles);
  board.style.aspectRatio = map.width / map.depth;
  return board;
}

function handleOf(map, handle, which) {
  const caption = element("span");
  const button = element("button", { className: `handle ${handle.edge}`, ariaLabel: handle.label }, caption);
  const snapped = (length, side) => Math.min(Math.max(Math.round(length / map.step) * map.step, 0), side);
  const runs = { x: !/north|south/.test(handle.edge), y: !/west|east/.test(handle.edge) };
  let [{ x, y }, pressed] = [handle, null];

  function show() {
    Object.assign(button.style, { left: `${(x / map.width) * 100}%`, top: `${100 - (y / map.depth) * 100}%` });
    const depth = { south: y, north: map.depth - y, west: x, east: map.width - x }[handle.edge];
    const lengths = (handle.edge ? [depth] : [x, y]).map((it) => Number(it.toFixed(1)).toLocaleString());
    caption.textContent = map.unit ? `${handle.label}: ${lengths.join(" × ")} ${map.unit}` : handle.label;
  }

  function move(across, up) {
    if (runs.x && across !== x) x = snapped(across, map.width);
    if (runs.y && up !== y) y = snapped(up, map.depth);
    show();
  }

  async function drop() {
    if (x === handle.x && y === handle.y) return;
    handle = { ...handle, x, y };
    const { problems } = await ask("drop", { ...which, x, y, digest: handle.digest });
    drawn = "";
    await showMaps();
    if (problems) listProblems(drawer, problems);
  }

  button.onpointerdown = (event) => {
    pressed = event;
    button.setPointerCapture(event.pointerId);
  };
  button.onpointermove = (event) => {
    if (!button.hasPointerCapture(event.pointerId)) return;
    if (pressed && Math.hypot(event.x - pressed.x, event.y - pressed.y) < 3) return;
    pressed = null;
    const box = button.parentElement.getBoundingClientRect();
    move(((event.x - box.left) / box.width) * map.width, ((box.bottom - event.y) / box.height) * map.depth);
  };
  button.onclick = ({ detail: clicks }) => {
    if (x !== handle.x || y !== handle.y) drop();
    else if (handle.target && (pressed || !clicks)) openForm(handle.target);
  };
  button.onblur = drop;
  button.onkeydown = (event) => {
    const [across, up] = ARROWS[event.key] ?? [];
    if (event.key === "Escape") ({ x, y } = handle), show();
    if (across === undefined) return;
    event.preventDefault();
    const stride = map.step * (event.shiftKey ? 6 : 1);
    move(x + across * stride, y + up * stride);
  };
  show();
  return button;
}
