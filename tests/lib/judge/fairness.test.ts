import { expect, test } from "vitest";
import { advice, check, once, rubricFunction } from "#lib/judge/check.ts";
import { judge } from "#lib/judge/judge.ts";
import { fail, note, PASS } from "#lib/judge/verdict.ts";
import { schemeOf, withWeights } from "#lib/marking/scheme.ts";
import { score } from "#lib/marking/score.ts";

/** Each function answers with one letter a check: p to pass, n for a note, and f to fail. */
const answer = once(async (t) => (await t.call({})).value);
const letter = (index) => ({
  async judge(t) {
    const letters = await answer(t);
    return { p: PASS, n: note(letters), f: fail(letters, "") }[letters[index]];
  },
});
const twoChecks = (name, more) =>
  rubricFunction(name, {
    checks: {
      first: check("First", 3, letter(0)),
      second: check("Second", 2, letter(1)),
    },
    ...more,
  });

/** Judges `caller`, which uses `helper`, on a Program that is only these functions of the job. */
async function judged(behaviour, { slow, python2 = "no", ...rubric } = {}) {
  const tried = [];
  const program = {
    outline: async () => ({
      functions: Object.keys(behaviour).map((name) => ({
        name,
        uses: name === "caller" ? ["helper"] : [],
      })),
      unparsed: [],
      loadStops: [],
      python2,
    }),
    async run({ calls, substitutes, python2, substituteSpec }) {
      const { name } = calls.at(-1);
      const how = {
        ours: substitutes.length > 0,
        python2,
        prepared: calls.length > 1,
        ...substituteSpec,
      };
      if (name === "caller")
        tried.push(`${how.ours ? "ours" : "own"}${python2 ? " as 2" : ""}`);
      return calls.map(() => ({ value: behaviour[name](how) }));
    },
  };
  const assignment = {
    id: "fake",
    functions: [
      twoChecks("helper"),
      twoChecks("caller", { uses: ["helper"], slow }),
    ],
    ...rubric,
  };
  const judgement = await judge(assignment, program);
  const scheme = schemeOf(assignment);
  return { tried, judgement, scheme, ...score(judgement, scheme).parts[1] };
}

const always = (letters) => () => letters;
const withOurs = (ours, own) => (how) => (how.ours ? ours : own);

test.each([
  ["works with its own helper", "pp", always("pp"), ["own"], 5],
  ["works round its broken helper", "ff", withOurs("ff", "pp"), ["own"], 5],
  [
    "suffers from a broken helper",
    "pf",
    withOurs("pp", "ff"),
    ["own", "ours"],
    5,
  ],
  [
    "suffers from an unusual helper",
    "pn",
    withOurs("pp", "ff"),
    ["own", "ours"],
    4,
  ],
  ["misuses a sound helper", "pp", withOurs("pp", "pf"), ["own"], 3],
  [
    "does worse with our helper",
    "ff",
    withOurs("fp", "pf"),
    ["own", "ours"],
    3,
  ],
])("a caller that %s", async (_, helper, caller, tried, score) => {
  expect(await judged({ helper: always(helper), caller })).toMatchObject({
    tried,
    score,
  });
});

test("a missing helper is ours from the start", async () => {
  expect(await judged({ caller: withOurs("pp", "ff") })).toMatchObject({
    tried: ["ours"],
    score: 5,
  });
});

test("on a tie, the failure shown is the one that remains with our helper", async () => {
  const { checks, substitutes } = await judged({
    helper: always("ff"),
    caller: withOurs("nf", "pf"),
  });
  expect([checks[1].message, substitutes]).toEqual(["nf", ["helper"]]);
});

test("a slow function is first tried without its broken helper", async () => {
  const behaviour = { helper: always("ff"), caller: withOurs("pp", "ff") };
  expect((await judged(behaviour, { slow: true })).tried).toEqual(["ours"]);
});

test("Python 2 is tried last, only if the file may be that, and kept only if it does better", async () => {
  const helper = always("pp");
  const caller = ({ python2 }) => (python2 ? "pp" : "pf");
  expect(await judged({ helper, caller })).toMatchObject({
    tried: ["own"],
    score: 3,
  });
  expect(await judged({ helper, caller }, { python2: "maybe" })).toMatchObject({
    tried: ["own", "own as 2"],
    score: 5,
    python2: true,
  });
  expect(
    await judged({ helper, caller: always("pf") }, { python2: "maybe" }),
  ).toMatchObject({ python2: undefined });
});

test("a variation is kept at its price, if that is worth paying", async () => {
  const rubric = {
    deductions: { alone: { title: "Works alone" } },
    variations: () => [
      { before: {}, costs: { alone: fail("It needs preparing.", "") } },
    ],
  };
  const helper = always("pp");
  const caller = ({ prepared }) => (prepared ? "pp" : "pf");
  expect((await judged({ helper, caller }, rubric)).score).toBe(4);
  expect((await judged({ helper, caller: always("pf") }, rubric)).score).toBe(
    3,
  );
});

test("a weight changes marks, and no verdict", async () => {
  const { judgement, scheme } = await judged({
    helper: always("ff"),
    caller: withOurs("pp", "ff"),
  });
  const { parts } = score(judgement, withWeights(scheme, { helper: 0 }));
  expect(parts).toMatchObject([
    { score: 0, outOf: 0, checks: [{ status: "fail" }, { status: "fail" }] },
    { score: 5, outOf: 5 },
  ]);
  expect(JSON.stringify(judgement)).not.toMatch(/"(marks|score|outOf)"/);
});

test("a check waits for its prerequisite, and advice earns a weight only when it is followed", async () => {
  const checks = {
    first: check("First", 3, letter(0)),
    second: check("Second", 2, { after: "first", ...letter(1) }),
    tip: advice("Tip", {
      after: async (t) => (await answer(t)).length > 2,
      ...letter(2),
    }),
  };
  const marksFor = async (letters) => {
    const functions = [
      twoChecks("helper"),
      rubricFunction("caller", { checks }),
    ];
    const { judgement, scheme } = await judged(
      { helper: always("pp"), caller: always(letters) },
      { functions },
    );
    return score(judgement, withWeights(scheme, { caller: { tip: 1 } }))
      .parts[1];
  };
  expect(await marksFor("fp")).toMatchObject({
    score: 0,
    checks: [{}, { blocked: true }, { blocked: true }],
  });
  expect((await marksFor("ppn")).score).toBe(5);
  expect((await marksFor("ppp")).score).toBe(6);
  expect(() =>
    rubricFunction("f", { checks: { second: checks.second } }),
  ).toThrow("after first");
});

test("an exception in a check goes to review, and the other checks are still judged", async () => {
  const checks = {
    first: check("First", 3, {
      judge: () => Promise.reject(new Error("ours")),
    }),
    second: check("Second", 2, letter(1)),
  };
  const functions = [twoChecks("helper"), rubricFunction("caller", { checks })];
  const marks = await judged(
    { helper: always("pp"), caller: always("pp") },
    { functions },
  );
  expect(marks.checks).toMatchObject([
    { status: "review", ourFault: true },
    { status: "pass" },
  ]);
  expect(marks.judgement.reviewReasons).toHaveLength(1);
});

test("a run that is called off is no verdict", async () => {
  const helper = () => {
    throw new Error("Stopped");
  };
  await expect(judged({ helper })).rejects.toThrow("Stopped");
});

test("a note does not hide a later failure", async () => {
  const ending = (verdict) => ({
    input: [],
    expected: "",
    judge: () => verdict,
  });
  const cases = () => [ending(note("First")), ending(fail("Second", ""))];
  const functions = [
    twoChecks("helper"),
    rubricFunction("caller", { checks: { both: check("Both", 1, { cases }) } }),
  ];
  const { checks } = await judged(
    { helper: always("pp"), caller: always("") },
    { functions },
  );
  expect(checks).toMatchObject([{ status: "fail", message: "Second" }]);
});
