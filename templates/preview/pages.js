// The pages as pictures. Each keeps its place and its old picture until the new one is ready, so nothing jumps.

import { fetchSpots } from "./spots.js";

const table = document.getElementById("pages");
const SHARPNESS = 1.5; // small type needs more pixels than an ordinary screen has
let pdf = null;
let glimpse = null;
let reported = "";
let fetching = false;

export function showPages(digest, pages, early = null) {
  [pdf, glimpse] = [digest, early];
  while (table.children.length > pages.length) {
    URL.revokeObjectURL(table.lastChild.querySelector("img")?.src);
    table.lastChild.remove();
  }
  pages.forEach((page, index) => {
    const figure = table.children[index] ?? table.appendChild(blankPage());
    figure.dataset.number = index + 1;
    figure.style.width = `${page.width}mm`;
    figure.firstChild.style.aspectRatio = page.width / page.height;
    figure.lastChild.textContent = page.label;
  });
  fetchPictures();
}

function blankPage() {
  const figure = document.createElement("figure");
  figure.append(document.createElement("div"), document.createElement("figcaption"));
  figure.firstChild.className = "paper";
  figure.firstChild.append(Object.assign(document.createElement("div"), { className: "spots" }));
  return figure;
}

function addressOf(figure) {
  const width = Math.ceil(figure.clientWidth * Math.max(devicePixelRatio, SHARPNESS));
  const early = glimpse?.pages.includes(figure.dataset.number - 1);
  return `pdf/${early ? glimpse.pdf : pdf}/${figure.dataset.number}-${width}.png`;
}

// The server draws these first, after a save.
function reportPagesInView() {
  const view = table.getBoundingClientRect();
  const middle = view.top + view.height / 2;
  const crossing = [...table.children].filter((figure) => {
    const box = figure.getBoundingClientRect();
    return box.top <= middle + 12 && box.bottom >= middle;
  });
  const address = `looking${location.search}&pages=${crossing.map((figure) => figure.dataset.number - 1)}`;
  if (pdf && address !== reported) fetch((reported = address)).catch(() => (reported = ""));
}

// The page of which most is in view, then those within a screen of it. The rest wait until they are scrolled to.
function mostWanted(isWanted) {
  const view = table.getBoundingClientRect();
  let best = null;
  let most = -view.height;
  for (const figure of table.children) {
    const box = figure.getBoundingClientRect();
    const seen = Math.min(box.bottom, view.bottom) - Math.max(box.top, view.top);
    if (seen > most && isWanted(figure)) [best, most] = [figure, seen];
  }
  return best;
}

async function fetchPictures() {
  if (!glimpse) reportPagesInView();
  if (fetching) return;
  fetching = true;
  table.ariaBusy = "true";
  try {
    for (let figure; pdf; ) {
      if ((figure = mostWanted((it) => it.dataset.address !== addressOf(it)))) await fetchPicture(figure);
      else if ((figure = mostWanted((it) => it.dataset.spots !== pdf))) await fetchSpots(figure, pdf);
      else break;
    }
  } catch {
    // The server is away. Its next answer starts this again.
  }
  fetching = false;
  table.ariaBusy = "false";
}

async function fetchPicture(figure) {
  const address = addressOf(figure);
  const old = figure.querySelector("img");
  const answer = await fetch(address, { headers: old ? { "If-None-Match": old.dataset.tag } : {} });
  if (answer.status === 200) {
    const picture = new Image();
    picture.src = URL.createObjectURL(await answer.blob());
    picture.alt = figure.lastChild.textContent;
    picture.dataset.tag = answer.headers.get("ETag");
    await picture.decode();
    old ? old.replaceWith(picture) : figure.firstChild.prepend(picture);
    URL.revokeObjectURL(old?.src);
  } else if (answer.status !== 304 && address === addressOf(figure)) {
    throw new Error("these pages have been replaced");
  }
  figure.dataset.address = address;
}

table.addEventListener("scroll", fetchPictures, { passive: true });
new ResizeObserver(fetchPictures).observe(table);
