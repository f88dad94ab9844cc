import type { Outcome, Recorder, Sites, WorkStructure } from '../trace';
import type { Board } from './board';

/** The sites that every solver has: its first step, and each way in which it can end. */
export const COMMON_SITES = {
  start: 'start',
  blocked: 'finish',
  found: 'finish',
  'no-path': 'finish',
  stopped: 'finish',
} as const;

export interface Solver<Own extends Sites<typeof COMMON_SITES> = Sites<typeof COMMON_SITES>> {
  sites: Own;
  work: WorkStructure;
  /** Runs between the first and last steps, on a maze whose two ends are open. */
  search(board: Board, record: Recorder): Outcome;
}

export const NO_PATH: Outcome = { status: 'no-path', path: [] };

export function found(path: readonly number[]): Outcome {
  return { status: 'found', path };
}
