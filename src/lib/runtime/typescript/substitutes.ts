import type { SubstituteReply, SubstituteRequest, Value } from "../program.ts";
import type { Canvas, Environment } from "./environment.ts";
import type { Recorder } from "./recorder.ts";
import type { Tracer } from "./tracer.ts";
import { encode, revive } from "./values.ts";

type Fn = (...args: unknown[]) => unknown;

/** Equal for equal values, and empty for those that have no plain form. */
function keyOf(values: unknown[]): string {
  try {
    return JSON.stringify(values);
  } catch {
    return "";
  }
}

/** Wraps a function, so that a check can watch it or answer for it. */
export function substituted(
  name: string,
  own: unknown,
  recorder: Recorder,
  environment: Environment,
  tracer: Tracer,
): Fn {
  const { job } = recorder;
  const remembered = new Map<string, Value | undefined>();
  let table: { first: string; rows: Value[][] } | undefined;

  function callOwn(args: unknown[]): unknown {
    if (typeof own !== "function")
      throw new ReferenceError(`${name} is not defined`);
    return own(...args);
  }

  function ask(
    call: number,
    request: SubstituteRequest,
    args: unknown[],
    key: string,
  ): unknown {
    const reply = recorder.ask({
      ask: "substitute",
      call,
      ...request,
    }) as SubstituteReply;
    if (reply.output) recorder.add({ kind: "output", text: reply.output });
    if (reply.ask !== undefined)
      return recorder
        .input(reply.ask)
        .then((answer) => ask(call, { ...request, answer }, args, key));
    if (reply.error !== undefined) throw new TypeError(reply.error);
    if (reply.enough) recorder.halt("enough");
    if (reply.own) return callOwn(args);

    for (const [row, cells] of reply.board?.entries() ?? [])
      (args[0] as unknown[][])[row].splice(0, Infinity, ...cells.map(revive));
    if (reply.shapes) {
      const canvas = args[0] as Canvas;
      canvas.clear();
      for (const [, ...oval] of reply.shapes) canvas.oval(...oval);
    }
    if (reply.pure && key) remembered.set(key, reply.value);
    if (reply.table)
      table = { first: keyOf(args.slice(0, 1)), rows: reply.table };
    return reply.returnsBoard ? args[0] : revive(reply.value);
  }

  function fromTable([first, row, col, ...more]: unknown[]): Value | undefined {
    if (typeof row !== "number" || typeof col !== "number" || more.length > 0)
      return undefined;
    return table?.first && table.first === keyOf([first])
      ? table.rows[row]?.[col]
      : undefined;
  }

  function wrapper(...args: unknown[]): unknown {
    const given = args.filter((arg) => arg !== environment.io);
    if (job.watch?.includes(name))
      recorder.add({
        kind: "call",
        name,
        args: tracer.unseen(() => given.map(encode)),
      });
    const { call } = recorder;
    if (
      call === undefined ||
      !(job.calls[call].substitutes ?? job.substitutes)?.includes(name)
    )
      return callOwn(args);
    return tracer.unseen(() => answerFor(call, given, args));
  }

  function answerFor(call: number, given: unknown[], args: unknown[]): unknown {
    const known = fromTable(given);
    if (known !== undefined) return revive(known);
    const key = keyOf(given);
    if (remembered.has(key)) return revive(remembered.get(key));
    return ask(
      call,
      {
        name,
        args: given.map(encode),
        files: job.files && Object.fromEntries(recorder.files),
      },
      args,
      key,
    );
  }

  // It must need `await` if the real function does, and take `io` if that does.
  const wrapped =
    own?.constructor?.name === "AsyncFunction"
      ? async (...args: unknown[]) => wrapper(...args)
      : wrapper;
  return Object.defineProperty(wrapped, "length", {
    value: typeof own === "function" ? own.length : 0,
  });
}
