// Runs the steps that the engine exports (docs/api.md), in exact fractions. It knows nothing of the page.
"use strict";

const Engine = (() => {
  const FAULT = Symbol("fault");

  /** Always in lowest terms, with a positive denominator. */
  class Fraction {
    constructor(top, bottom = 1n) {
      let [common, rest] = [top < 0n ? -top : top, bottom < 0n ? -bottom : bottom];
      while (rest) [common, rest] = [rest, common % rest];
      if (bottom < 0n) common = -common;
      this.top = top / common;
      this.bottom = bottom / common;
    }

    static parse(text) {
      return new Fraction(...text.split("/").map((part) => BigInt(part)));
    }

    /** As it would be typed: 3, 2.5 or 1/3. */
    toString() {
      const [sign, size] = this.top < 0n ? ["-", -this.top] : ["", this.top];
      for (let places = 0, scale = 1n; places <= 6; places++, scale *= 10n) {
        if (scale % this.bottom) continue;
        const part = String(((size * scale) / this.bottom) % scale).padStart(places, "0");
        return sign + size / this.bottom + (places ? "." + part : "");
      }
      return `${this.top}/${this.bottom}`;
    }
  }

  const ZERO = new Fraction(0n);
  // A flag counts as one or nothing.
  const exact = (value) => (value instanceof Fraction ? value : new Fraction(BigInt(value)));
  const arithmetic = (work) => (...operands) => work(...operands.map(exact));
  const less = arithmetic((a, b) => a.top * b.bottom < b.top * a.bottom);
  const add = arithmetic((a, b) => new Fraction(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom));
  const OPERATORS = {
    add,
    less,
    subtract: arithmetic((a, b) => new Fraction(a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom)),
    multiply: arithmetic((a, b) => new Fraction(a.top * b.top, a.bottom * b.bottom)),
    divide: arithmetic((a, b) => (b.top ? new Fraction(a.top * b.bottom, a.bottom * b.top) : ZERO)),
    floor: arithmetic((a) => new Fraction(a.top / a.bottom - (a.top % a.bottom < 0n ? 1n : 0n))),
    equal: (a, b) => (typeof a === "string" || typeof b === "string" ? a === b : !less(a, b) && !less(b, a)),
  };

  function run(steps, answers) {
    const values = [];
    const valueOf = ([operator, first, second, third]) => {
      if (operator === "number") return Fraction.parse(first);
      if (operator === "flag" || operator === "word") return first;
      if (operator === "fault") return FAULT;
      if (operator === "fact") return answers.get(first) ?? values[second] ?? FAULT;
      if (operator === "if") return values[first] === FAULT ? FAULT : values[values[first] ? second : third];
      const operands = second === undefined ? [values[first]] : [values[first], values[second]];
      return operands.includes(FAULT) ? FAULT : OPERATORS[operator](...operands);
    };
    for (const step of steps) values.push(valueOf(step));
    return values;
  }

  /** What was typed or picked, as the fact's value. A fault if the fact cannot take it. */
  function read(fact, text) {
    if (fact.kind === "flag") return ["true", "false"].includes(text) ? text === "true" : FAULT;
    if (fact.kind !== "count") return fact.options.includes(text) ? text : FAULT;
    const digits = text.trim().replace("−", "-");
    if (!/^-?\d+$/.test(digits)) return FAULT;
    const count = BigInt(digits);
    return count < fact.low || (fact.high !== null && count > fact.high) ? FAULT : new Fraction(count);
  }

  function results(program) {
    const { facts, impossible, values, lines, scores, endings, over, outcomes, tournament, rewards } = program;
    return [
      over,
      ...facts.map((fact) => fact.asked),
      ...values.flatMap((value) => [value.matters, value.value]),
      ...rewards.flatMap((reward) => [reward.matters, reward.amount]),
      ...lines.flatMap((line) => [line.applies, line.points]),
      ...outcomes.flatMap((outcome) => [outcome.holds, ...Object.values(outcome.wins)]),
      ...[impossible, scores, endings, tournament].flatMap(Object.values),
    ];
  }

  /** One game, from a Map of texts by fact. Only in the states "playing" and "over" are all its values known. */
  function score(program, entries) {
    const given = program.facts.filter((fact) => entries.has(fact.name));
    const values = run(program.steps, new Map(given.map((fact) => [fact.name, read(fact, entries.get(fact.name))])));
    const holds = (step) => values[step] === true;
    const open = program.facts.filter((fact) => holds(fact.asked) && values[fact.answer] === FAULT);
    const refused = open.filter((fact) => given.includes(fact));
    const outcomes = program.outcomes.filter((outcome) => holds(outcome.holds));
    let state = holds(program.over) ? "over" : "playing";
    if (refused.length) state = "refused";
    else if (Object.values(program.impossible).some(holds)) state = "impossible";
    else if (open.length) state = "incomplete";
    else if (results(program).some((step) => values[step] === FAULT)) state = "faulty";
    else if (state === "over" && program.outcomes.length && outcomes.length !== 1) state = "faulty";
    return { state, values, holds, open, refused, outcome: state === "over" ? outcomes[0] : undefined };
  }

  /** Each player moves on to the next side after each leg. A leg counts once it can be scored. */
  function match(program, games) {
    const { sides } = program;
    const floor = program.match.floor === null ? null : Fraction.parse(program.match.floor);
    const counted = sides.map((_, player) =>
      games.map((game, leg) => {
        if (game.state !== "over" && game.state !== "playing") return FAULT;
        const points = game.values[program.scores[sides[(player + leg) % sides.length]]];
        return floor && less(points, floor) ? floor : points;
      }),
    );
    const totals = counted.map((legs) => legs.filter((leg) => leg !== FAULT).reduce((a, b) => add(a, b), ZERO));
    const finished = games.every((game) => game.state === "over");
    const winners = [...totals.keys()].filter((player) => finished && !totals.some((t) => less(totals[player], t)));
    return { counted, totals, winners };
  }

  return { FAULT, Fraction, read, score, match };
})();
