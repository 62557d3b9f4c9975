/**
 * Looks for one small edit that makes a function pass. An edit is tried on the failing call first,
 * then on a few others, and only then on the real checks. Budgets are counts, so no clock decides.
 */

import type { Attempt } from "../judge/attempt.ts";
import type { CallMade } from "../judge/calls-made.ts";
import type { RubricFunction } from "../judge/check.ts";
import { same } from "../judge/values.ts";
import { passed, type Verdict, type Verdicts } from "../judge/verdict.ts";
import type { Finding, Job, Program, Result } from "../runtime/program.ts";

const ROUNDS = 4;
const STEPS = 1_500_000;
const CALLS_SAMPLED = 16;
const SIFTED_AT_ONCE = 12;
const LARGE_INPUT = 2000;
/** How many edits may have the real checks. */
const FULL_TRIES = { usual: 40, slow: 3 };
/** What the real checks cost, besides the steps that the code takes. */
const STEPS_FOR = { job: 4000, call: 20 };
/** A call that never ends is given only these. */
const STEPS_TO_SEE_A_LOOP = 10_000;
/** These are faults only of a call that was meant to give a value. */
const NEEDS_A_VALUE = ["only-prints", "no-return"];

export interface Failing {
  fn: RubricFunction;
  attempt: Attempt;
  verdicts: Verdicts;
  /** The check to mend first. */
  id: string;
  program: Program;
  /** Functions that are not to blame. */
  leave: string[];
}

interface Tried {
  finding: Finding;
  /** None if the edit does not run to its end. */
  results?: Result[];
}

function wouldDo({ accepts }: CallMade, edited?: Result): boolean {
  return edited !== undefined && Boolean(accepts?.(edited));
}

/** A call that failed, made ready to try edits on. */
function asFailure(made: CallMade): CallMade {
  const { job, result, accepts } = made;
  const neverEnds = result.stop?.reason === "steps";
  return {
    ...made,
    job: {
      ...job,
      edit: undefined,
      ...(neverEnds && { steps: STEPS_TO_SEE_A_LOOP }),
    },
    // It may satisfy the `accepts` of another check than the one that it failed.
    accepts: (edited) => !same(edited, result) && (accepts?.(edited) ?? true),
  };
}

class Search {
  readonly #budget: number;
  #steps: number;
  #fullTries: number;
  /** Calls that an earlier edit failed on, which the rest must get right. */
  readonly #lessons: CallMade[] = [];
  readonly #failing: Failing;

  constructor(failing: Failing) {
    this.#failing = failing;
    // A fault that costs one mark gets a shorter search.
    const isSmall = failing.fn.checks[failing.id].kind === "deduction";
    this.#budget = isSmall ? STEPS / 5 : STEPS;
    this.#steps = this.#budget;
    this.#fullTries = failing.fn.slow ? FULL_TRIES.slow : FULL_TRIES.usual;
  }

  get isSpent(): boolean {
    return this.#steps <= 0 || this.#fullTries <= 0;
  }

  async #try(
    job: Job,
    which: { round: number } | { among: Finding["edit"][] },
  ): Promise<Tried[]> {
    const { program, leave } = this.#failing;
    // Survivors are few, so they may be told apart even when the budget is spent.
    const steps =
      "among" in which ? Math.max(this.#steps, this.#budget / 4) : this.#steps;
    const results = await program.run({
      ...job,
      search: { ...which, leave, steps },
    });
    const {
      found = [],
      outcomes = [],
      spent = STEPS,
    } = results.at(-1)?.searched ?? {};
    this.#steps -= spent + STEPS_FOR.job;
    return found.map((finding) => ({
      finding,
      results: outcomes[finding.outcome ?? -1],
    }));
  }

  round(made: CallMade, round: number): Promise<Tried[]> {
    return this.#try(made.job, { round });
  }

  /** The failing call that is quickest to try edits on. */
  async cheapest(calls: CallMade[]): Promise<CallMade> {
    const costs: number[] = [];
    for (const { job } of calls.length > 1 ? calls : []) {
      const before = this.#steps;
      await this.#try(job, { among: [] });
      costs.push(before - this.#steps);
    }
    return calls[Math.max(0, costs.indexOf(Math.min(...costs)))];
  }

  /** Those that also do for these calls, which share one job's settings. */
  async #narrowed(findings: Finding[], calls: CallMade[]): Promise<Finding[]> {
    if (findings.length === 0 || calls.length === 0) return findings;
    const job = {
      ...calls[0].job,
      calls: [
        ...calls[0].job.calls,
        ...calls.slice(1).flatMap((one) => one.job.calls.slice(-1)),
      ],
    };
    const tried = await this.#try(job, {
      among: findings.map(({ edit }) => edit),
    });
    return tried
      .filter(({ results = [] }) =>
        calls.every((made, index) =>
          wouldDo(made, results.at(index - calls.length)),
        ),
      )
      .map(({ finding }) => finding);
  }

  /** The first failure that is left with this edit. A small fault that was there before may stay. */
  async #failureWith({
    edit,
  }: Finding): Promise<{ made?: CallMade } | undefined> {
    const { fn, attempt, verdicts, id: first } = this.#failing;
    const again = attempt.again({ edit });
    for (const id of new Set([first, ...Object.keys(fn.checks)])) {
      const { kind } = fn.checks[id];
      if (
        kind === "advice" ||
        (kind === "deduction" &&
          id !== first &&
          verdicts[id] &&
          !passed(verdicts[id]))
      )
        continue;
      const verdict = await again.verdict(id);
      const isFine = verdict
        ? passed(verdict)
        : kind === "deduction" && id !== first;
      if (isFine) continue;
      const { jobs, calls } = again.callsMade.count;
      this.#steps -= STEPS_FOR.job * jobs + STEPS_FOR.call * calls;
      return { made: verdict && again.callsMade.behind(verdict) };
    }
    return undefined;
  }

  get #mayTry(): boolean {
    return this.#fullTries > 0 && this.#steps > -this.#budget / 4;
  }

  /** They are sifted a few at a time, since the likeliest come first. */
  async firstThatPasses(
    findings: Finding[],
    sample: CallMade[],
  ): Promise<Finding | undefined> {
    for (
      let at = 0;
      at < findings.length && this.#mayTry;
      at += SIFTED_AT_ONCE
    ) {
      let left = findings.slice(at, at + SIFTED_AT_ONCE);
      for (const made of this.#lessons)
        left = await this.#narrowed(left, [made]);
      left = await this.#narrowed(left, sample);
      while (left.length > 0 && this.#mayTry) {
        this.#fullTries--;
        const [finding, ...rest] = left;
        const failure = await this.#failureWith(finding);
        if (!failure) return finding;
        const lesson = failure.made && asFailure(failure.made);
        if (lesson) this.#lessons.push(lesson);
        left = await this.#narrowed(rest, lesson ? [lesson] : []);
      }
    }
    return undefined;
  }
}

function gaveNothing({ actual }: Verdict, { result }: CallMade): boolean {
  return actual === "None" && result.value === undefined && !result.stop;
}

/** Where the failing call is a long one: those with the smallest input, and with the least left to search. */
function othersThatFail({ fn, attempt }: Failing, shown: CallMade): CallMade[] {
  const size = ({ job }: CallMade): number => JSON.stringify(job.calls).length;
  if (!fn.slow && size(shown) < LARGE_INPUT) return [];
  const all = attempt.callsMade.failures();
  const smallest = all.toSorted((a, b) => size(a) - size(b));
  return [...new Set([...smallest.slice(0, 1), ...all.slice(-1)])];
}

export async function findFault(
  failing: Failing,
): Promise<Finding | undefined> {
  const { attempt, verdicts, id } = failing;
  const verdict = verdicts[id] as Verdict;
  const behind = attempt.callsMade.behind(verdict);
  if (!behind) return undefined;
  const search = new Search(failing);
  const made = await search.cheapest([
    asFailure(behind),
    ...othersThatFail(failing, behind),
  ]);
  const sample = attempt.callsMade.sample(CALLS_SAMPLED);
  let slips: Finding[] = [];

  for (let round = 0; round < ROUNDS && !search.isSpent; round++) {
    const tried = await search.round(made, round);
    const hopeful = tried
      .filter(({ results }) => wouldDo(made, results?.at(-1)))
      .map(({ finding }) => finding);
    // A sure slip that mends the failing call needs no more proof.
    const sure = hopeful.find(({ certain }) => certain);
    const found = sure ?? (await search.firstThatPasses(hopeful, sample));
    if (found) return found;
    if (round === 0)
      slips = tried
        .map(({ finding }) => finding)
        .filter(({ certain }) => certain);
  }
  return slips.find(({ kind }) => {
    if (kind === "stuck-loop") return verdict.stop?.reason === "steps";
    return !NEEDS_A_VALUE.includes(kind) || gaveNothing(verdict, made);
  });
}
