/** A CSV file that is written back as it was read: the same bytes, but for the cells that are set. */

import { parse } from "csv-parse/sync";

export interface Cell {
  /** In a file that is not UTF-16, each character is one byte. */
  raw: string;
  quoted: boolean;
}

export const DELIMITERS = [",", ";", "\t"];

const BYTE_ORDER_MARK = /^(\ufeff|\xef\xbb\xbf)/;

export class Sheet {
  readonly rows: Cell[][];
  readonly delimiter: string;
  readonly #encoding: "utf16le" | "latin1";
  readonly #start: string;
  readonly #lineEnd: string;
  readonly #end: string;

  /** Throws if the quotes do not pair up under this delimiter. */
  constructor(bytes: Buffer, delimiter: string, maxRows = -1) {
    // Latin-1 keeps every byte of every other encoding that a spreadsheet saves.
    this.#encoding =
      bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "latin1";
    const text = bytes.toString(this.#encoding);
    this.delimiter = delimiter;
    this.#start = text.match(BYTE_ORDER_MARK)?.[0] ?? "";
    this.#lineEnd = text.match(/\r\n|\r|\n/)?.[0] ?? "\n";
    this.#end = /[\r\n]$/.test(text) ? this.#lineEnd : "";
    this.rows = parse(text.slice(this.#start.length), {
      delimiter,
      to: maxRows,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      cast: (raw, { quoting }): Cell => ({ raw, quoted: quoting }),
    }) as unknown as Cell[][];
  }

  /** A cell as it reads, trimmed. Excel's way of keeping leading zeros, ="007", reads as 007. */
  text(row: number, col: number): string {
    const raw = this.rows[row]?.[col]?.raw ?? "";
    const text =
      this.#encoding === "latin1" ? Buffer.from(raw, "latin1").toString() : raw;
    return text
      .replace(/\s+/g, " ")
      .trim()
      .replace(/^="(.*)"$/, "$1");
  }

  texts(row: number): string[] {
    return this.rows[row].map((_, col) => this.text(row, col));
  }

  set(row: number, col: number, raw: string): void {
    const cells = this.rows[row];
    while (cells.length <= col) cells.push({ raw: "", quoted: false });
    cells[col] = {
      raw,
      quoted: cells[col].quoted || raw.includes(this.delimiter),
    };
  }

  toBytes(): Buffer {
    const lines = this.rows.map((cells) =>
      cells
        .map(({ raw, quoted }) =>
          quoted ? `"${raw.replaceAll('"', '""')}"` : raw,
        )
        .join(this.delimiter),
    );
    return Buffer.from(
      this.#start + lines.join(this.#lineEnd) + this.#end,
      this.#encoding,
    );
  }
}
