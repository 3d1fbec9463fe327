// The form that opens over a text on the page.

import { ask, drafts, element, isCommand, listProblems } from "./common.js";
import { nameOf, spotOf } from "./spots.js";

const form = document.getElementById("form");
const table = document.getElementById("pages");
const part = (name) => form.querySelector(`.${name}`);
const [NARROWEST, MARGIN, TYPING_PAUSE] = [460, 12, 250];
// What is open: its `target`, the `spot` that it covers, whether it is `new`, and the server's answer as `read`.
let open = null;
let checking = 0;

const inputs = () => [...part("fields").querySelectorAll("textarea, select")];
const changed = () => inputs().filter((input) => input.value !== input.field.value);
const valuesOf = (some) => some.map((input) => [input.field.path, input.value]);
const draftName = () => `${nameOf(open.target)}${open.new ? " new" : ""}`;
const twins = () => open.targets.filter((it) => it !== open.target && it.file && it.file === open.target.file);
const request = (more) => ({ target: open.target, digest: open.read.digest, new: open.new, ...more });

// `targets` are all that read alike. Whatever was being typed is saved first.
export async function openForm(target, { spot, targets = [target], isNew = false } = {}) {
  if (!(await leaveForm())) return;
  const read = await ask("open", { target, new: isNew });
  open = { target, spot, targets, opener: document.activeElement, new: isNew, read: { fields: [], file: target.file, ...read } };
  draw(open.read);
  const draft = new Map(drafts.read(draftName())?.map(([path, value]) => [String(path), value]));
  for (const input of inputs()) input.value = draft.get(String(input.field.path)) ?? input.value;
  part("unsaved").hidden = !changed().length;
  listProblems(form, read.problems);
  form.hidden = false;
  const short = place();
  if (short > 0) table.scrollBy(0, short);
  (inputs()[0] ?? form.elements.cancel).focus({ preventScroll: true });
  if (read.entry) check();
}

function draw({ fields, entry, figures = [], thing }) {
  const { elements } = form;
  part("fields").replaceChildren(...fields.map(fieldOf));
  part("alike").hidden = open.targets.length < 2;
  part("all").hidden = !twins().length;
  elements.all.checked = false;
  part("alike").lastChild.replaceChildren(
    ...open.targets.map((it) => new Option(it.key ?? it.path.join(" › "), "", false, it === open.target)),
  );
  for (const name of ["source", "previous"]) {
    Object.assign(part(name), { textContent: entry?.[name] ?? "", lang: entry?.language ?? "" });
    part(name).parentElement.hidden = !entry?.[name];
  }
  part("notes").textContent = entry?.notes.join("\n") ?? "";
  part("figures").hidden = !figures.length;
  part("figures").lastChild.replaceChildren(
    ...figures.map(({ name, value, target }) => {
      const onclick = () => openForm(target, { spot: open.spot });
      return element("button", { type: "button", onclick }, `{${name}} = ${value}`);
    }),
  );
  part("thing").hidden = !thing;
  elements.add.textContent = thing?.add ?? "";
  for (const way of ["up", "down"]) elements[way].disabled = !thing?.[way];
  for (const name of ["add", "up", "down"]) elements[name].hidden = !thing?.add;
  part("again").hidden = elements.meant.hidden = true;
  elements.onward.hidden = !entry || document.getElementById("next").hidden;
  elements.save.hidden = !fields.length;
  elements.save.classList.toggle("main", elements.onward.hidden);
}

function fieldOf(field) {
  const options = field.choices?.map(([value, label]) => new Option(label, value));
  const input = options ? element("select", {}, ...options) : element("textarea", { rows: 1 });
  Object.assign(input, { value: field.value, lang: field.language ?? "" });
  input.field = { ...field, value: input.value };
  return element("label", {}, element("span", {}, field.label), input);
}

// Over its text, as far as the window allows. Gives the pixels by which it had to stand higher.
function place() {
  if (!open) return;
  if (!open.spot?.isConnected) open.spot = spotOf(open.target);
  for (const spot of table.querySelectorAll(".open")) spot.classList.remove("open");
  open.spot?.classList.add("open");
  const room = table.getBoundingClientRect();
  const text = open.spot?.getBoundingClientRect() ?? new DOMRect(room.x + (room.width - NARROWEST) / 2, room.y + 90);
  form.style.width = `${Math.min(Math.max(text.width + 40, NARROWEST), table.clientWidth - 2 * MARGIN)}px`;
  const scrolled = part("scrolls").scrollTop;
  for (const area of part("fields").querySelectorAll("textarea")) {
    area.style.height = 0;
    area.style.height = `${area.scrollHeight + 2}px`;
  }
  part("scrolls").scrollTop = scrolled;
  const within = (wanted, size, most) => `${Math.max(Math.min(wanted, most - size - MARGIN), MARGIN)}px`;
  form.style.left = within(text.x - room.x - 20, form.offsetWidth, table.clientWidth);
  const top = text.y - room.y - (inputs()[0]?.offsetTop ?? 0) - 6;
  form.style.top = within(top, form.offsetHeight, room.height);
  return open.spot ? top - form.offsetTop : 0;
}

async function check() {
  const asked = open;
  const answer = open && (await ask("check", request({ values: valuesOf(inputs()) })));
  if (!open || open !== asked) return;
  showChecks(answer.problems ?? answer.checks);
}

function showChecks(checks = []) {
  listProblems(form, checks);
  open.acceptable = checks.filter((it) => it.acceptable).map((it) => it.code);
  open.isFaulty = checks.some((it) => it.severity === "error");
  form.elements.meant.hidden = !open.acceptable.length;
  place();
}

// Says whether it is now saved. An entry that is saved unchanged is no longer fuzzy.
async function save(accept = []) {
  clearTimeout(checking);
  const values = valuesOf(open.new || open.read.entry ? inputs() : changed());
  const also = form.elements.all.checked ? twins().map((it) => it.path) : [];
  const answer = values.length ? await ask("save", request({ values, also, accept })) : {};
  if (await isRefused(answer)) return false;
  if (answer.checks) showChecks(answer.checks);
  return true;
}

// A faulty translation is saved, but stays open with its faults.
async function finish(accept) {
  if (!(await save(accept))) return false;
  if (!open.isFaulty) return close();
  open.read = await ask("open", request());
  inputs()[0].field.value = inputs()[0].value;
  drafts.drop(draftName());
  return false;
}

async function isRefused({ problems }) {
  if (problems?.some((problem) => problem.code === "file-changed")) await catchUp();
  const refused = listProblems(form, problems);
  place();
  return refused;
}

// What was typed stays, with what the file now has under it. The next save goes into the file as it now is.
async function catchUp() {
  const read = await ask("open", request());
  if (read.problems) return;
  open.read = read;
  part("again").hidden = false;
  for (const input of inputs()) {
    const value = read.fields.find((it) => String(it.path) === String(input.field.path))?.value ?? "";
    if (value === input.field.value) continue;
    input.parentElement.querySelector(".meanwhile")?.remove();
    if (input.value === input.field.value) input.value = value;
    else input.after(element("p", { className: "meanwhile" }, `${part("fields").dataset.meanwhile} ${value}`));
    input.field.value = value;
  }
}

function close() {
  if (!open) return true;
  drafts.drop(draftName());
  open.spot?.classList.remove("open");
  (open.spot ?? (open.opener.isConnected ? open.opener : table)).focus({ preventScroll: true });
  open = null;
  return (form.hidden = true);
}

// Says whether it is closed. It stays open if what was typed cannot be saved.
export async function leaveForm() {
  return !open || ((!changed().length || (await save())) && close());
}

async function arrange(way) {
  if (changed().length) {
    if (!(await save())) return;
    open.read = await ask("open", request());
  }
  if (await isRefused(await ask("arrange", request({ way })))) return;
  const { target, spot } = open;
  close();
  if (way) await openForm(target, { spot }).then(() => form.elements[way < 0 ? "up" : "down"].focus());
}

const actions = {
  save: () => finish(),
  meant: () => finish(open.acceptable),
  cancel: close,
  up: () => arrange(-1),
  down: () => arrange(1),
  remove: () => arrange(0),
  add: () => openForm(open.target, { spot: open.spot, isNew: true }),
  file: () => dispatchEvent(new CustomEvent("source", { detail: open.read })),
  async onward() {
    const { target } = open;
    if (inputs()[0].value.trim() || changed().length ? await actions.save() : close()) {
      dispatchEvent(new CustomEvent("onward", { detail: target }));
    }
  },
};

// A second press, while the first is still on its way, would save against a file that has since changed.
async function act(name) {
  if (!open || form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  await Promise.resolve(actions[name]()).finally(() => (form.ariaBusy = "false"));
}

function actionFor(event) {
  const isShort = event.target.field && !event.shiftKey && !event.target.field.long && !open.read.entry;
  if (event.key === "Escape") return "cancel";
  if (isCommand(event, "Enter")) return form.elements.onward.hidden ? "save" : "onward";
  if (isCommand(event, "KeyS") || (event.key === "Enter" && isShort && !event.isComposing)) return "save";
  return event.altKey && open.read.thing && { ArrowUp: "up", ArrowDown: "down" }[event.key];
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("click", ({ target }) => target.name in actions && act(target.name));
form.addEventListener("keydown", (event) => {
  const name = open && actionFor(event);
  if (!name) return;
  event.preventDefault();
  event.stopPropagation();
  act(name);
});
part("fields").addEventListener("input", () => {
  drafts.keep(draftName(), valuesOf(changed()));
  place();
  clearTimeout(checking);
  if (open.read.entry) checking = setTimeout(check, TYPING_PAUSE);
});
part("alike").addEventListener("change", ({ target }) => openForm(open.targets[target.selectedIndex], open));
table.addEventListener("scroll", place, { passive: true });
addEventListener("spots", place);
new ResizeObserver(place).observe(table);
