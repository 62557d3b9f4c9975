import type {
  Outline,
  Program,
  SubstituteSpec,
  Substitutes,
} from "../runtime/program.ts";
import type { Trial, Variant } from "./trial.ts";
import type { Verdict } from "./verdict.ts";

export interface Criterion {
  /** The requirement, as a sentence about the function. */
  title: string;
  marks: number;
  /** Failing takes the marks away, and passing earns none. */
  deduction?: boolean;
}

/** One verdict for each criterion, or one for a function that could not be tried at all. */
export type Verdicts<Id extends string = string> = Partial<Record<Id, Verdict>>;

/** `Style` is what was learned about a submission's own ways, such as its marks. */
export interface FunctionCheck<Style = unknown, Id extends string = string> {
  name: string;
  /** Other spellings that the brief itself uses. */
  aliases?: string[];
  /** Rubric functions that may be lent to this one. They must not form a cycle. */
  uses?: string[];
  /** An attempt takes seconds, so it pays to find any broken helper first. */
  slow?: boolean;
  criteria: Record<Id, Criterion>;
  /** A criterion that gets no verdict is blocked, and a deduction that gets none is not made. */
  judge(trial: Trial<Style>): Promise<Verdicts<NoInfer<Id>>>;
}

/** Marks for a function, or for each of its criteria. */
export type Weights = Record<string, number | Record<string, number>>;

export interface AssignmentChecks<Style = unknown> {
  id: string;
  functions: FunctionCheck<Style>[];
  allowPython2?: boolean;
  /** Files that are handed out with the assignment, so are no student's work. */
  givenFiles: string[];
  /** Whose marks these are. Every report says it. */
  disclaimer: string;
  rubrics?: Record<string, Weights>;
  study?(program: Program, outline: Outline): Promise<Style>;
  /** Other fair ways to try a function that did not get full marks. */
  variants?(style: Style, verdicts: Verdict[]): Variant<Style>[];
  /** Why a person must look, beyond what the functions' verdicts say. */
  doubts?(style: Style, program: Program, outline: Outline): Promise<string[]>;
  /** Answers for lent helpers. It is needed once any function has `uses`. */
  host?(spec: SubstituteSpec & { style: Style }): Substitutes;
}

export function defineCheck<Style>(): <Id extends string>(
  check: FunctionCheck<Style, Id>,
) => FunctionCheck<Style> {
  return (check) => check;
}

export function totalMarks(criteria: Criterion[]): number {
  return rounded(
    criteria.reduce(
      (sum, { marks, deduction }) => (deduction ? sum : sum + marks),
      0,
    ),
  );
}

export function rounded(marks: number): number {
  return Math.round(marks * 100) / 100;
}
