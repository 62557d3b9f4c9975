/** What one run of a learner's code may use. Each is far above real work. */
export const LIMITS = {
  sourceBytes: 200_000,
  /** For a call whose job names no budget. */
  steps: 300_000,
  /** Characters that are kept of what one call prints, and all that one job sends back. */
  output: 100_000,
  results: 16_000_000,
  memoryBytes: 256 * 2 ** 20,
  /** Bytes written, and files made, by one job. */
  fileBytes: 4_000_000,
  fileCount: 500,
  /** Changes to files that a live run reports at once. The rest wait for its next sign of life. */
  fileReports: 50,
  /** Events that are kept of one trace. */
  traceEvents: 60_000,
  /** Without taking a step, and for a whole job. */
  silentSeconds: 15,
  jobSeconds: 300,
};
