// Joins the calculator's page to the engine, and remembers what was entered.
"use strict";

(() => {
  const { program, names, units, point, rosters } = JSON.parse(document.getElementById("scoring").textContent);
  const form = document.getElementById("facts");
  const bar = document.getElementById("result");
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const boxes = new Map(all("[data-fact]").map((box) => [box.dataset.fact, box]));
  const facts = new Map(program.facts.map((fact) => [fact.name, fact]));
  const memoryKey = `game:${form.dataset.scenario}`; // the same in every language
  const legCount = program.match?.legs ?? 1;
  const NAME = "name:"; // before a roster's row, for what the player calls it
  let legs, leg;

  function recall() {
    const kept = Site.recall(memoryKey);
    // A new edition may have lost the fact, or the answer.
    const fits = (name, text) =>
      name.startsWith(NAME) || (facts.has(name) && Engine.read(facts.get(name), text) !== Engine.FAULT);
    const isEntry = (entry) => Array.isArray(entry) && typeof entry[1] === "string" && fits(...entry);
    const entries = (number) => (Array.isArray(kept?.legs?.[number]) ? kept.legs[number].filter(isEntry) : []);
    legs = Array.from({ length: legCount }, (_, number) => new Map(entries(number)));
    leg = Number.isInteger(kept?.leg) && legs[kept.leg] ? kept.leg : 0;
  }

  function changed(typing) {
    Site.remember(memoryKey, { leg, legs: legs.map((entries) => [...entries]) });
    show(typing);
  }

  const written = (value) => (value instanceof Engine.Fraction ? `${value}`.replace("-", "−").replace(".", point) : "?");

  /** Shows those elements with this data attribute whose value passes the test, and hides the rest. */
  function reveal(key, test) {
    for (const element of all(`[data-${key}]`)) element.hidden = !test(element.dataset[key]);
  }

  const sitsOut = (game, side) => game.values[program.plays[side]] === false;

  function showFacts(game, typing) {
    for (const [name, fact] of facts) {
      const box = boxes.get(name);
      if (!box) continue; // a roster's row is added and removed, not answered
      const answer = game.values[fact.answer];
      const known = answer !== Engine.FAULT;
      box.hidden = !game.holds(fact.asked);
      box.classList.toggle("open", game.open.includes(fact));
      box.classList.toggle("refused", game.refused.includes(fact));
      for (const input of all("input", box)) {
        if (input.type !== "text") input.checked = input.type === "radio" ? String(answer) === input.value : answer === true;
        else if (input !== typing) input.value = legs[leg].get(name) ?? (known ? `${answer}` : "");
        input.setAttribute("aria-invalid", game.refused.includes(fact));
        if (fact.kind === "side" && program.sides.includes(input.value)) {
          input.parentNode.hidden = sitsOut(game, input.value) && !input.checked;
        }
      }
      for (const button of all("[data-step]", box)) {
        const end = button.dataset.step === "1" ? fact.high : fact.low;
        button.setAttribute("aria-disabled", known && `${answer}` === `${end}`);
      }
    }
    showRosters(game, typing);
    for (const entry of all(".entry")) entry.hidden = all(".box, .roster", entry).every((box) => box.hidden);
    for (const input of all("[name=leg]")) input.checked = Number(input.value) === leg;
  }

  function showRosters(game, typing) {
    for (const roster of all(".roster")) {
      const [rows, add] = [all("[data-row]", roster), roster.querySelector("[data-add]")];
      for (const row of rows) row.hidden = all(".box", row).every((box) => box.hidden);
      for (const input of all("[data-name]", roster)) {
        if (input !== typing) input.value = legs[leg].get(NAME + input.dataset.name) ?? "";
      }
      if (add) add.hidden = !rows.some((row) => row.hidden && game.holds(facts.get(row.dataset.row).asked));
      roster.hidden = rows.every((row) => row.hidden) && (!add || add.hidden);
    }
  }

  function showRewards(game) {
    for (const row of all("[data-reward]")) {
      const earned = program.rewards.find((each) => each.name === row.dataset.reward);
      const place = [earned.side, rosters[earned.id], earned.row].filter(Boolean).join(".");
      row.hidden = game.state !== "over" || !game.holds(earned.matters);
      row.lastElementChild.textContent = written(game.values[earned.amount]);
      for (const name of all("[data-otherwise]", row)) name.textContent = legs[leg].get(NAME + place) ?? name.dataset.otherwise;
    }
  }

  function showWorking(game) {
    // Facts that cannot be true give no numbers. Facts that are merely missing hide only what depends on them.
    const sound = ["incomplete", "playing", "over"].includes(game.state);
    const at = (step) => (sound ? game.values[step] : Engine.FAULT);
    for (const row of all("[data-value]")) {
      const shown = program.values.find((value) => value.name === row.dataset.value);
      const [value, cell] = [at(shown.value), row.lastElementChild];
      row.hidden = !game.holds(shown.matters);
      if (value === Engine.FAULT) cell.textContent = written(value);
      else if (value instanceof Engine.Fraction) cell.textContent = written(value) + (units[shown.unit] ?? "");
      else {
        const name = new Map(names[shown.name]).get(`${value}`); // markup, escaped when the site was written
        cell[name ? "innerHTML" : "textContent"] = name ?? value;
      }
    }
    for (const row of all("[data-line]")) {
      const side = row.closest("[data-side]").dataset.side;
      const line = program.lines.find((each) => each.id === row.dataset.line && each.side === side);
      row.classList.toggle("idle", at(line.applies) === false);
      row.querySelector(":scope > b").textContent = written(at(line.points));
      row.querySelector(".turns").textContent = Object.values(line.turns).map(at).map(written).join(" + ");
    }
    for (const cell of all("[data-score]")) cell.textContent = written(at(program.scores[cell.dataset.score]));
    for (const cell of all("#result [data-score]")) cell.parentNode.hidden = sitsOut(game, cell.dataset.score);
    reveal("side", (side) => !sitsOut(game, side));
    for (const cell of all("[data-tournament]")) {
      cell.textContent = game.state === "over" ? written(at(program.tournament[cell.dataset.tournament])) : "–";
    }
  }

  function showResult(game) {
    document.documentElement.dataset.game = game.state;
    document.getElementById("missing").textContent = game.open.length;
    reveal("state", (state) => state === game.state);
    reveal("impossible", (id) => game.state === "impossible" && game.holds(program.impossible[id]));
    reveal("ending", (id) => game.state === "over" && game.holds(program.endings[id]));
    reveal("outcome", (id) => id === game.outcome?.id);
    const winners = program.sides.filter((side) => game.outcome && game.holds(game.outcome.wins[side]));
    const isTie = winners.length > 1;
    const isToldAsTie = isTie && all("[data-tie]").some((element) => element.dataset.tie === game.outcome.id);
    reveal("tie", (id) => isTie && id === game.outcome.id);
    const allWin = program.sides.every((side) => winners.includes(side) || sitsOut(game, side));
    reveal("winner", (side) => winners.includes(side) && !(isToldAsTie && allWin));
  }

  function showMatch(games) {
    const { counted, totals, winners } = Engine.match(program, games);
    for (const row of all("[data-player]")) {
      row.querySelector("small").textContent = counted[row.dataset.player].map(written).join(" + ");
      row.lastElementChild.textContent = written(totals[row.dataset.player]);
    }
    const news = winners.length === totals.length ? ["drawn"] : winners.length ? winners.map(String) : ["open"];
    reveal("match", (key) => news.includes(key) && games[leg].state === "over");
  }

  const firstAsked = (game) => program.facts.find((fact) => game.holds(fact.asked));

  /** Where every fact has a default, the defaults alone give a result. It is nobody's game until one is entered. */
  function scored(entries) {
    const game = Engine.score(program, entries);
    const untouched = game.state === "over" && !entries.size && firstAsked(game);
    return untouched ? { ...game, state: "playing", outcome: undefined, untouched } : game;
  }

  function show(typing) {
    const games = legs.map(scored);
    showFacts(games[leg], typing);
    showWorking(games[leg]);
    showResult(games[leg]);
    showRewards(games[leg]);
    if (program.match) showMatch(games);
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("focusin", ({ target }) => target.type === "text" && target.select());
  form.addEventListener("focusout", ({ target }) => target.type === "text" && !target.value && show());
  form.addEventListener("input", ({ target }) => {
    const name = target.dataset.name ? NAME + target.dataset.name : target.closest("[data-fact]")?.dataset.fact;
    const text = target.type === "checkbox" ? `${target.checked}` : target.value;
    if (!name) leg = Number(text);
    else if (text.trim()) legs[leg].set(name, text);
    else legs[leg].delete(name);
    changed(target);
  });
  form.addEventListener("click", ({ target }) => {
    if (!target.dataset.step) return;
    const box = target.closest("[data-fact]");
    const { name, low, high } = facts.get(box.dataset.fact);
    const count = (parseInt(box.querySelector("input").value.replace("−", "-"), 10) || 0) + Number(target.dataset.step);
    legs[leg].set(name, `${Math.max(low, Math.min(count, high ?? Infinity))}`);
    changed();
  });
  form.addEventListener("click", ({ target }) => {
    if (target.closest("[data-add]")) {
      const row = target.closest(".roster").querySelector("[data-row][hidden]");
      legs[leg].set(row.dataset.row, "true");
      changed();
      row.querySelector("input").focus();
    } else if (target.closest("[data-remove]")) {
      const { row } = target.closest("[data-row]").dataset;
      for (const name of legs[leg].keys()) if (name === NAME + row || name.startsWith(`${row}.`)) legs[leg].delete(name);
      legs[leg].set(row, "false");
      changed();
    }
  });
  document.getElementById("again").addEventListener("click", ({ currentTarget }) => {
    if (!confirm(currentTarget.dataset.question)) return;
    [legs, leg] = [legs.map(() => new Map()), 0];
    changed();
    scrollTo(0, 0);
  });
  bar.addEventListener("click", (event) => {
    event.preventDefault();
    const { untouched, values } = scored(legs[leg]);
    if (untouched) {
      legs[leg].set(untouched.name, `${values[untouched.answer]}`); // the game really ended with the defaults
      changed();
    }
    const next = [".refused", ".open", "#working [data-state]:not([hidden])", "#working"];
    const found = next.map((selector) => document.querySelector(selector)).find(Boolean);
    found.scrollIntoView({ block: found.id ? "start" : "center" });
  });
  // The same game may be open in another tab, or have gone on since this page was left.
  addEventListener("storage", () => (recall(), show()));
  addEventListener("pageshow", (event) => event.persisted && (recall(), show()));

  recall();
  show();
  for (const part of [form, bar, document.getElementById("working")]) part.hidden = false;
})();
