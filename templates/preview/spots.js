// A clear button over each text and figure of a page. Each has a box for every line that it stands on.

import { element } from "./common.js";

export async function fetchSpots(figure, pdf) {
  const answer = await fetch(`pdf/${pdf}/${figure.dataset.number}.json`);
  const spots = answer.ok && (await answer.json());
  figure.dataset.spots = pdf;
  if (!spots) return; // these pages have just been replaced: the old buttons keep the focus until the next come
  const layer = figure.querySelector(".spots");
  const [focused, index] = [document.activeElement.spot, [...layer.children].indexOf(document.activeElement)];
  layer.replaceChildren(...spots.map(buttonOf));
  if (index >= 0) (spotOf(focused.targets[0], layer) ?? layer.children[index] ?? layer.lastChild)?.focus({ preventScroll: true });
  dispatchEvent(new Event("spots"));
}

function buttonOf(spot) {
  const [left, top] = [0, 1].map((axis) => Math.min(...spot.boxes.map((box) => box[axis])));
  const [right, foot] = [0, 1].map((axis) => Math.max(...spot.boxes.map((box) => box[axis] + box[axis + 2])));
  const [width, height] = [right - left, foot - top];
  const lines = spot.boxes.map(([x, y, across, down]) => {
    const shares = [(x - left) / width, (y - top) / height, across / width, down / height];
    return placed(element("i"), shares.map((share) => share * 100));
  });
  const button = element("button", { className: `spot ${spot.is}`, ariaLabel: spot.label, spot }, ...lines);
  return placed(button, [left, top, width, height]);
}

function placed(thing, box) {
  ["left", "top", "width", "height"].forEach((side, index) => (thing.style[side] = `${box[index]}%`));
  return thing;
}

export const nameOf = (target) => JSON.stringify([target.file, target.path, target.domain, target.key, target.language]);

export function spotOf(target, within = document) {
  const name = nameOf(target);
  const reading = [...within.querySelectorAll(".spot")].filter((it) => it.spot.targets.map(nameOf).includes(name));
  return reading.find((it) => nameOf(it.spot.targets[0]) === name) ?? reading[0];
}
