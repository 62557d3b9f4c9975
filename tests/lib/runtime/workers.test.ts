import { expect, onTestFinished, test, vi } from "vitest";
import { Workers } from "#lib/runtime/browser/workers.ts";

const SOURCE = { name: "a.py", text: "" };
const JOB = { calls: [{}] };
const { signal } = new AbortController();
const reply = (reply) => ({ kind: "reply", reply });

/** The first worker answers a request with this message, and every later one with a 7. */
function workersThatSend(message) {
  const made = [];
  const workers = new Workers(() => {
    const answer = made.length === 0 ? message : reply([{ value: 7 }]);
    const send = (data) => setTimeout(() => worker.onmessage({ data }));
    const worker = { postMessage: () => send(answer), terminate: vi.fn() };
    send({ kind: "ready" });
    made.push(worker);
    return worker;
  });
  return { workers, made, program: workers.program(SOURCE, signal) };
}

test("a good reply is passed on, and the worker is kept", async () => {
  const { program, made } = workersThatSend(reply([{ value: [1] }]));
  expect(await program.run(JOB)).toEqual([{ value: [1] }]);
  expect(made[0].terminate).not.toHaveBeenCalled();
});

test.each([
  ["a result of the wrong shape", reply([{ log: "text" }])],
  ["a value that is not data", reply([{ value: Number.NaN }])],
  ["too few results", reply([])],
  ["a reply that claims to be a time-out", reply("clock")],
  ["a message of no kind", null],
])("%s is the worker's death, and the next job runs", async (_, message) => {
  const { program, made } = workersThatSend(message);
  expect(await program.run(JOB)).toEqual([{ stop: { reason: "died" } }]);
  expect(made[0].terminate).toHaveBeenCalled();
  expect(await program.run(JOB)).toEqual([{ value: 7 }]);
});

test("a bad outline is none", async () => {
  const { program } = workersThatSend(reply({ functions: [] }));
  expect(await program.outline()).toBeUndefined();
});

test("a bad entry of a live log is not shown", async () => {
  const { workers } = workersThatSend({
    kind: "show",
    entry: { kind: "frame" },
  });
  const show = vi.fn();
  expect(await workers.runLive(SOURCE, JOB, signal, { show })).toEqual({
    stop: { reason: "died" },
  });
  expect(show).not.toHaveBeenCalled();
});

test("a download that stalls fails, and one that trickles does not", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const worker = { terminate: vi.fn() };
  const failed = vi.fn();
  new Workers(() => worker).ready().catch(failed);
  for (let share = 0; share < 0.5; share += 0.1) {
    await vi.advanceTimersByTimeAsync(30_000);
    worker.onmessage({ data: { kind: "progress", share } });
  }
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(failed).toHaveBeenCalled();
  expect(worker.terminate).toHaveBeenCalled();
});
