import { readdirSync, readFileSync } from "node:fs";
import { LIMITS } from "../limits.ts";
import type {
  Job,
  Outline,
  Program,
  Result,
  Source,
  SubstitutesFor,
} from "../program.ts";
import { answerer } from "../questions.ts";
import { GuardedProcess, guardedNode } from "./guarded-process.ts";
import { OUTLINE, RESULTS } from "./replies.ts";

const HARNESS = new URL("../python/harness/", import.meta.url);

export interface GuardOptions {
  node?: string;
  silentSeconds?: number;
}

interface GuardedProgram extends Program {
  /** Whether any job has run out of clock time, which a busy machine can cause. */
  readonly ranOutOfTime: boolean;
  close(): void;
}

export type GuardedPython = (
  source: Source,
  substitutesFor: SubstitutesFor,
) => GuardedProgram;

export class GuardUnavailable extends Error {
  override message =
    "The guard that keeps submissions off this computer could not start, so nothing was marked. It needs the npm package node@26: install again, with install scripts allowed.";
}

/** Starts Python once and keeps its memory, from which each program's own child starts. */
export async function startGuardedPython(
  options: GuardOptions = {},
): Promise<GuardedPython> {
  const { node = guardedNode(), silentSeconds = LIMITS.silentSeconds } =
    options;
  const names = readdirSync(HARNESS).filter((name) => name.endsWith(".py"));
  const maker = new GuardedProcess(node, "snapshot");
  maker.send(
    JSON.stringify(
      Object.fromEntries(
        names.map((name) => [
          name,
          readFileSync(new URL(name, HARNESS), "utf8"),
        ]),
      ),
    ),
  );
  const snapshot = await maker.receive();
  maker.kill();
  if (!snapshot) throw new GuardUnavailable();

  async function startChild(): Promise<GuardedProcess> {
    const child = new GuardedProcess(node, "serve");
    child.send(snapshot as Buffer);
    if (!(await child.receive())) throw new GuardUnavailable();
    return child;
  }
  return (source, substitutesFor) =>
    new ChildProgram(startChild, silentSeconds, source, substitutesFor);
}

class ChildProgram implements GuardedProgram {
  ranOutOfTime = false;
  #child?: GuardedProcess;
  readonly #startChild: () => Promise<GuardedProcess>;
  readonly #silentSeconds: number;
  readonly #source: Source;
  readonly #substitutesFor: SubstitutesFor;

  constructor(
    startChild: () => Promise<GuardedProcess>,
    silentSeconds: number,
    source: Source,
    substitutesFor: SubstitutesFor,
  ) {
    this.#startChild = startChild;
    this.#silentSeconds = silentSeconds;
    this.#source = source;
    this.#substitutesFor = substitutesFor;
  }

  async outline(): Promise<Outline | undefined> {
    return OUTLINE.safeParse(await this.#request()).data;
  }

  async run(job: Job): Promise<Result[]> {
    const reply = await this.#request(job);
    const results = RESULTS.safeParse(reply).data;
    if (results?.length === job.calls.length) {
      if (results.some(({ stop }) => stop?.reason === "memory")) this.close();
      return results;
    }
    this.close();
    return job.calls.map(() => ({
      stop: { reason: reply === "clock" ? "clock" : "died" },
    }));
  }

  close(): void {
    this.#child?.kill();
    this.#child = undefined;
  }

  /** The child's reply, or why there was none. */
  async #request(job?: Job): Promise<unknown> {
    this.#child ??= await this.#startChild();
    const child = this.#child;
    const answer = answerer(job ?? { calls: [] }, this.#substitutesFor);
    let failure = "died";
    const giveUp = (): void => {
      failure = "clock";
      this.ranOutOfTime = true;
      child.kill();
    };
    const silence = setTimeout(giveUp, this.#silentSeconds * 1000);
    const deadline = setTimeout(giveUp, LIMITS.jobSeconds * 1000);

    try {
      child.send(JSON.stringify({ source: this.#source, job, limits: LIMITS }));
      for (
        let frame = await child.receive();
        frame;
        frame = await child.receive()
      ) {
        silence.refresh();
        const text = frame.toString();
        if (!text.startsWith("?")) return JSON.parse(text);
        const question = JSON.parse(text.slice(1));
        child.send(
          JSON.stringify(question.ask === "alive" ? null : answer(question)),
        );
      }
    } catch {
      // A frame that is not the harness's counts as the interpreter's death.
    } finally {
      clearTimeout(silence);
      clearTimeout(deadline);
    }
    this.close();
    return failure;
  }
}
