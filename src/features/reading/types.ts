/** How the reading of answers stands in this process. */
export interface ReadingStatus {
  /** `paused` and `failed` are reported only while something is left to read. */
  state: 'idle' | 'reading' | 'paused' | 'failed';
  /** Of all that there has been to read since the reading was last idle. */
  fraction: number;
  /** For each question that is waiting or being read, by its id, the fraction that has been read. */
  questions: Record<number, number>;
  /** Why it failed. */
  problem: string | null;
}
