import type { Outline, Program } from "../runtime/program.ts";
import { explainStop } from "./explain-stop.ts";
import type { AssignmentChecks, FunctionCheck, Verdicts } from "./rubric.ts";
import { type Part, scorePart } from "./scoring.ts";
import { newTrial, type Variant } from "./trial.ts";
import { passed, review, type Verdict } from "./verdict.ts";

/** Whether the function, or anything that it calls, mentions `target`. */
export function reaches(
  outline: Outline,
  from: string,
  target: string,
): boolean {
  const seen = new Set([from]);
  for (const name of seen) {
    for (const used of outline.functions.find((fn) => fn.name === name)?.uses ??
      [])
      seen.add(used);
  }
  return seen.has(target);
}

export function unjudged(check: FunctionCheck, verdict: Verdict): Part {
  return scorePart(check, { [Object.keys(check.criteria)[0]]: verdict });
}

/** Marks the functions of one program, each at most once, and only as they are asked for. */
export class Examiner {
  readonly #parts = new Map<string, Part>();
  readonly #checks: AssignmentChecks;
  readonly #program: Program;
  readonly #outline: Outline;
  readonly #style: unknown;

  constructor(
    checks: AssignmentChecks,
    program: Program,
    outline: Outline,
    style: unknown,
  ) {
    this.#checks = checks;
    this.#program = program;
    this.#outline = outline;
    this.#style = style;
  }

  async part(name: string): Promise<Part> {
    const part =
      this.#parts.get(name) ?? (await this.#bestAttempt(this.#check(name)));
    this.#parts.set(name, part);
    return part;
  }

  #check(name: string): FunctionCheck {
    return this.#checks.functions.find(
      (check) => check.name === name,
    ) as FunctionCheck;
  }

  #spelling({ name, aliases = [] }: FunctionCheck): string | undefined {
    return [name, ...aliases].find((spelling) =>
      this.#outline.functions.some((fn) => fn.name === spelling),
    );
  }

  /** A function passes if it works with its own helpers or with ours, in any fair variant. */
  async #bestAttempt(check: FunctionCheck): Promise<Part> {
    const name = this.#spelling(check);
    const unparsed = this.#outline.unparsed.find((stop) =>
      [check.name, ...(check.aliases ?? [])].includes(stop.name ?? ""),
    );
    if (!name) {
      const missing = `There is no function called ${check.name}. If it has another name, rename it.`;
      return unjudged(
        check,
        unparsed
          ? review(explainStop(unparsed), { stop: unparsed })
          : review(missing),
      );
    }

    const helpers = (check.uses ?? []).filter((helper) =>
      reaches(this.#outline, name, helper),
    );
    const missing = helpers.filter(
      (helper) => !this.#spelling(this.#check(helper)),
    );
    const usual = { style: this.#style };
    const attemptWith = (lent: string[]): Promise<Part> =>
      this.#attempt(check, name, usual, lent);
    const early = check.slow
      ? (await this.#loans(helpers, missing))[1]
      : undefined;
    const withLoan = early && (await attemptWith(early));
    if (withLoan?.checks.every(passed)) return withLoan;
    let best = await attemptWith(missing);
    if (best.checks.every(passed)) return best;

    const loans = await this.#loans(helpers, missing);
    for (const lent of loans.slice(1)) {
      const part = (lent === loans[1] && withLoan) || (await attemptWith(lent));
      // On a tie, the failure that remains with our helpers is this function's own.
      if (
        part.score > best.score ||
        (part.score === best.score && lent === loans[1])
      )
        best = part;
      if (best.checks.every(passed)) return best;
    }

    const variants = this.#checks.variants?.(this.#style, best.checks) ?? [];
    if (this.#outline.python2 === "maybe")
      variants.push({ ...usual, python2: true });
    for (const variant of variants) {
      for (const lent of loans) {
        const part = await this.#attempt(check, name, variant, lent);
        if (part.score > best.score)
          best = { ...part, python2: variant.python2 };
        if (part.checks.every((one) => passed(one) || one.deduction)) break;
      }
    }
    return this.#blamingSyntax(name, best);
  }

  /** A helper that does not parse shows up as an unknown name, which would mislead. */
  #blamingSyntax(name: string, part: Part): Part {
    const stop = this.#outline.unparsed.find(
      (one) => one.name && reaches(this.#outline, name, one.name),
    );
    if (!stop) return part;
    const verdict = {
      ...review(explainStop(stop), { stop }),
      expected: undefined,
      actual: undefined,
    };
    return {
      ...part,
      checks: part.checks.map((one) =>
        one.stop?.type === "NameError" ? { ...one, ...verdict } : one,
      ),
    };
  }

  /** What to lend, in turn: the missing helpers, the broken ones too, then the unusual ones too. */
  async #loans(helpers: string[], missing: string[]): Promise<string[][]> {
    const [broken, unusual]: string[][] = [[], []];
    for (const helper of helpers) {
      const { checks, lent } = await this.part(helper);
      // One that needed a loan itself is no more use to its callers than a broken one.
      const works =
        checks.every(passed) &&
        lent.every((name) => !this.#spelling(this.#check(name)));
      if (!works) broken.push(helper);
      if (!works || checks.some(({ status }) => status === "note"))
        unusual.push(helper);
    }
    return [missing, broken, unusual].filter(
      (lent, i, all) => i === 0 || lent.length > all[i - 1].length,
    );
  }

  async #attempt(
    check: FunctionCheck,
    name: string,
    variant: Variant<unknown>,
    lent: string[],
  ): Promise<Part> {
    const verdictsOf = async (other: string): Promise<Verdicts> =>
      Object.fromEntries(
        (await this.part(other)).checks.map((one) => [one.id, one]),
      );
    const trial = newTrial({
      ...variant,
      assignment: this.#checks.id,
      program: this.#program,
      outline: this.#outline,
      name,
      lent,
      verdictsOf,
    });
    return scorePart(check, await check.judge(trial), lent, variant.deduction);
  }
}
