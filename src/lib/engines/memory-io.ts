import type { Files, Io } from "./io.ts";

export class OutOfInput extends Error {
  constructor() {
    super("The program is waiting for another line to be typed.");
  }
}

export interface MemoryIo extends Io {
  /** All that a terminal would show, typed answers included. */
  output: string;
}

export function memoryFiles(initial: Record<string, string> = {}): Files {
  const files = new Map(Object.entries(initial));
  return {
    exists: (name) => files.has(name),
    readFile(name) {
      const text = files.get(name);
      if (text === undefined) throw new Error(`No such file: '${name}'`);
      return text;
    },
    writeFile(name, text) {
      files.set(name, text);
    },
  };
}

/** An `io` with prepared answers and files, which records what is shown. */
export function memoryIo(
  given: { typed?: string[]; files?: Record<string, string> } = {},
): MemoryIo {
  const answers = [...(given.typed ?? [])];
  const io: MemoryIo = {
    ...memoryFiles(given.files),
    output: "",
    print(text = "") {
      io.output += `${text}\n`;
    },
    async input(prompt) {
      io.output += prompt;
      const answer = answers.shift();
      if (answer === undefined) throw new OutOfInput();
      io.print(answer);
      return answer;
    },
  };
  return io;
}
