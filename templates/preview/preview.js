// Follows the document that the address names: asks the server for news, and shows them.

import { itemOf, write } from "./common.js";
import { showTools } from "./editor.js";
import { showPages } from "./pages.js";

const [form, table, panel, status, link, stopped] = ["switch", "pages", "problems", "status", "pdf", "stopped"].map(
  (id) => document.getElementById(id),
);
const TITLE = document.title;
const RETRY = 1000;
const shown = {};
let following = new AbortController();

async function follow() {
  following.abort();
  const { signal } = (following = new AbortController());
  let after = "";
  // A hidden tab asks nothing: a browser has only six connections for all of them.
  do {
    try {
      const query = new URLSearchParams(location.search);
      query.set("after", after);
      const state = await (await fetch(`state?${query}`, { signal })).json();
      if (signal.aborted) return;
      after = state.version;
      show(state);
    } catch {
      if (signal.aborted) return;
      after = "";
      stopped.hidden = false;
      document.body.dataset.mood = "stopped";
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  } while (!signal.aborted && !document.hidden);
}

// Redrawing what has not changed would close an open list, or a panel that the user has opened.
function whenChanged(name, value, draw) {
  const text = JSON.stringify(value);
  if (shown[name] !== text) draw();
  shown[name] = text;
}

function show(state) {
  const { view } = state;
  const query = `?${new URLSearchParams(view)}`;
  if (location.search !== query) history.replaceState(null, "", query);
  stopped.hidden = true;
  document.body.dataset.mood = state.mood;
  whenChanged("status", state.status, () => (status.textContent = state.status));
  whenChanged("switch", [view, state.scenarios, state.languages, state.kinds], () => showSwitch(state));
  showDocument(state);
  showTools(state);
  whenChanged("problems", [state.heading, state.problems], () => showProblems(state));
  const draft = state.mood === "draft" || state.mood === "faulty" ? ".draft" : "";
  const name = encodeURIComponent(`${view.scenario}-${view.kind}-${view.language}${draft}.pdf`);
  if (state.pdf && !state.outdated) link.href = `pdf/${state.pdf}/${name}`;
  else link.removeAttribute("href");
}

function showSwitch({ view, scenarios, languages, kinds }) {
  for (const [name, choices] of Object.entries({ scenario: scenarios, language: languages })) {
    form.elements[name].replaceChildren(...choices.map(([value, label]) => new Option(label, value)));
    form.elements[name].value = view[name];
    form.elements[name].hidden = !view[name];
  }
  for (const button of form.elements.kind) {
    button.parentElement.hidden = !kinds[button.value];
    button.nextElementSibling.textContent = kinds[button.value] ?? "";
  }
  form.elements.kind.value = view.kind;
  document.title = [new Map(scenarios).get(view.scenario), TITLE].filter(Boolean).join(" – ");
}

// Each document has one scroll position for all its languages, so that a translator can flip between two.
function showDocument({ view, pdf, pages, outdated, glimpse }) {
  const place = pdf ? `${view.scenario}/${view.kind}` : "";
  whenChanged("view", view, () => {
    showPages(null, []);
    table.dataset.place = "";
  });
  showPages(pdf, pages, glimpse);
  table.classList.toggle("outdated", outdated);
  if (table.dataset.place !== place) table.scrollTop = Number(sessionStorage.getItem(place));
  table.dataset.place = place;
}

function showProblems({ heading, problems, pages }) {
  const severity = problems[0]?.severity ?? "";
  const isUrgent = severity === "error" || !pages.length;
  if (isUrgent || panel.dataset.severity !== severity) panel.open = isUrgent;
  panel.dataset.severity = severity;
  panel.hidden = !problems.length;
  panel.querySelector("summary").textContent = heading;
  panel.querySelector("ol").replaceChildren(...problems.map(itemOf));
}

write(stopped, stopped.textContent);
form.addEventListener("change", () => {
  history.pushState(null, "", `?${new URLSearchParams(new FormData(form))}`);
  follow();
});
table.addEventListener("scroll", () => {
  if (table.dataset.place) sessionStorage.setItem(table.dataset.place, table.scrollTop);
});
addEventListener("popstate", follow);
document.addEventListener("visibilitychange", () => (document.hidden ? following.abort() : follow()));
follow();
