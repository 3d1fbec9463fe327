// What the page's parts share: the latest state, requests to the editor, and the way problems are shown.

export const latest = { state: null };
let queue = Promise.resolve();

// One at a time, in order. An answer with `problems` has changed nothing.
export function ask(name, request = {}) {
  return (queue = queue.then(() => send(name, request)));
}

export async function send(name, request) {
  const { token, view } = latest.state;
  const body = JSON.stringify({ scenario: view.scenario, ...request });
  try {
    return await (await fetch(`edit/${name}`, { method: "POST", headers: { "X-Token": token }, body })).json();
  } catch {
    return { problems: [{ severity: "error", message: document.getElementById("stopped").textContent }] };
  }
}

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function listProblems(holder, problems = []) {
  holder.querySelector(".found").replaceChildren(...problems.map(itemOf));
  return problems.length > 0;
}

// What is typed outlives a reload, and a preview that is stopped and started again.
export const drafts = {
  read: (name) => JSON.parse(sessionStorage.getItem(`draft ${name}`)),
  keep: (name, value) => sessionStorage.setItem(`draft ${name}`, JSON.stringify(value)),
  drop: (name) => sessionStorage.removeItem(`draft ${name}`),
};

export const isCommand = (event, key) => (event.ctrlKey || event.metaKey) && (event.code === key || event.key === key);

export function itemOf(problem) {
  const item = document.getElementById("problem").content.firstElementChild.cloneNode(true);
  const part = (name) => item.querySelector(`.${name}`);
  item.className = problem.severity;
  for (const name of ["label", "place", "code", "line"]) part(name).textContent = problem[name];
  for (const name of ["message", "hint"]) write(part(name), problem[name] ?? "");
  problem.excerpt?.forEach((text, index) => (part("excerpt").children[index].textContent = text));
  item.querySelector("pre").hidden = !problem.excerpt;
  part("place").onclick = () => dispatchEvent(new CustomEvent("source", { detail: problem }));
  part("place").disabled = !/^(content|locales)\/.*\.(ya?ml|po)$/i.test(problem.file);
  return item;
}

// Messages set names between backticks. All of it is text, never markup.
export function write(element, text) {
  const pieces = text.split(/`([^`]+)`/).map((piece, index) => {
    return index % 2 ? Object.assign(document.createElement("code"), { textContent: piece }) : piece;
  });
  element.replaceChildren(...pieces);
}
