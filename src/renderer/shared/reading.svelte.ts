import type { ReadingStatus } from '../../api/types';
import { api } from '../connection';

/** How the grader's reading of answers stands. */
class Reading {
  status = $state.raw<ReadingStatus>({ state: 'idle', fraction: 0, questions: {}, problem: null });

  /** Follows it for as long as the connection lasts. */
  async watch(): Promise<void> {
    for await (const status of await api.reading.watch()) this.status = status;
  }
}

export const reading = new Reading();
