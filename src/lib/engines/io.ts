/**
 * What Python has built in, an engine receives as its last argument, `io`.
 * That is why one function can run in a page, a terminal or a test.
 */

export interface Printer {
  /** Show one line of text, like Python's print(). */
  print(text?: string): void;
}

export interface Keyboard {
  /** Show the prompt and wait for a line to be typed, like Python's input(). */
  input(prompt: string): Promise<string>;
}

export interface Files {
  exists(name: string): boolean;
  /** The file's text. Throws if the file is missing or cannot be read. */
  readFile(name: string): string;
  /** Replace the file's text. Throws, and changes nothing, if it cannot. */
  writeFile(name: string, text: string): void;
}

export type Io = Printer & Keyboard & Files;
