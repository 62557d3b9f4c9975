/** A count, or a ratio of two measurements from one run, so that it means the same on any machine. */
export interface Target {
  name: string;
  ratio: number;
  atMost?: number;
  atLeast?: number;
  from: string;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
