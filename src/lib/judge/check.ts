/** The words in which checks are written. docs/authoring.md has examples. */

import type { Attempt } from "./attempt.ts";
import type { Case } from "./case.ts";
import type { Verdict } from "./verdict.ts";
import type { Worth } from "./worth.ts";

/** The id of a check that must have passed, or a named condition that must hold. */
type Prerequisite<Conventions> = string | Condition<Conventions>["holds"];

/** Undefined where the function gave no chance to judge it. */
type Judge<Conventions> = (
  attempt: Attempt<Conventions>,
) => Promise<Verdict | undefined>;

export type Method<Conventions> = { after?: Prerequisite<Conventions> } & (
  | { cases(attempt: Attempt<Conventions>): Case[] | Promise<Case[]> }
  | { judge: Judge<Conventions> }
);

export interface Check<Conventions = unknown> extends Worth {
  /** The requirement, as a sentence about the function. */
  title: string;
  after?: Prerequisite<Conventions>;
  judge(attempt: Attempt<Conventions>): Promise<Verdict | undefined>;
}

/** Written as a method, so that a check with its own conventions is still a Check. */
interface Condition<Conventions> {
  holds(attempt: Attempt<Conventions>): Promise<unknown>;
}

export interface RubricFunction<Conventions = unknown> {
  name: string;
  /** Rubric functions that it may call, for which ours can be substituted. No cycles. */
  uses?: string[];
  /** An attempt takes seconds, so it pays to find any broken helper first. */
  slow?: boolean;
  checks: Record<string, Check<Conventions>>;
}

/** A requirement that earns marks: every one of its `cases` passes, or its `judge` says so. */
export function check<Conventions>(
  title: string,
  marks: number,
  method: Method<Conventions>,
): Check<Conventions> {
  const judge: Judge<Conventions> =
    "judge" in method
      ? method.judge
      : async (attempt) => attempt.firstFailure(await method.cases(attempt));
  return { title, marks, kind: "requirement", after: method.after, judge };
}

/** A small fault: failing takes a mark away, and passing earns none. */
export function deduction<Conventions>(
  title: string,
  method: Method<Conventions>,
): Check<Conventions> {
  return { ...check(title, 1, method), kind: "deduction" };
}

/** What the brief does not ask for. It answers with a pass or a note. */
export function advice<Conventions>(
  title: string,
  method: Method<Conventions>,
): Check<Conventions> {
  return { ...check(title, 0, method), kind: "advice" };
}

export function rubricFunction<Conventions>(
  name: string,
  rest: Omit<RubricFunction<Conventions>, "name">,
): RubricFunction<Conventions> {
  for (const [id, { after }] of Object.entries(rest.checks)) {
    if (typeof after === "string" && !(after in rest.checks))
      throw new Error(
        `${name}'s check ${id} is after ${after}, which it lacks.`,
      );
  }
  return { name, ...rest };
}

/** Work that several checks share, done once for each first argument: usually an attempt. */
export function once<Key extends object, More extends unknown[], Found>(
  work: (key: Key, ...more: More) => Promise<Found>,
): (key: Key, ...more: More) => Promise<Found> {
  const found = new WeakMap<Key, Promise<Found>>();
  return (key, ...more) => {
    found.set(key, found.get(key) ?? work(key, ...more));
    return found.get(key) as Promise<Found>;
  };
}
