import { range } from 'd3-array';
import { isQueue, type WorkStructure } from '../trace';

/** A quantity over time, such as the depth of the call stack. */
export interface Series {
  tone: 'thread' | 'frontier';
  valueAt(step: number): number;
}

const MOST_SAMPLES = 400;

export function toneOf(work: WorkStructure): Series['tone'] {
  return isQueue(work) ? 'frontier' : 'thread';
}

/** [step, value] for every step from 0 to `last`, or for an even spread of them. */
export function sample(valueAt: Series['valueAt'], last: number): [number, number][] {
  const gaps = Math.max(1, Math.min(last, MOST_SAMPLES));
  return range(gaps + 1)
    .map((index) => Math.round((index * last) / gaps))
    .map((step) => [step, valueAt(step)]);
}
