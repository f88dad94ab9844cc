import { countUpTo, get, type Column } from './column';
import { entrySteps, eventOfStep, type Recording } from './recording';
import { RecordedSnapshot } from './snapshot';
import { buildTally, type Tally } from './tally';
import type { Moments, Outcome, Trace } from './types';

function momentsOf(steps: Column): Moments {
  return {
    length: steps.length,
    at: (index) => get(steps, index),
    countUpTo: (step) => countUpTo(steps, step),
  };
}

/** Wraps a finished recording for reading. */
export function createTrace(recording: Recording, outcome: Outcome): Trace {
  const { maze, directions, work } = recording;
  const { length } = recording.events;
  let builtTally: Tally | undefined;
  const tally = (): Tally => (builtTally ??= buildTally(recording));

  function checked(step: number): number {
    if (Number.isInteger(step) && step >= 0 && step < length) return step;
    throw new RangeError(`Step ${step} is not in a trace of ${length} steps.`);
  }

  return {
    maze,
    directions,
    length,
    outcome,
    work,
    entries: momentsOf(entrySteps(recording)),
    event: (step) => eventOfStep(recording, checked(step)),
    at: (step) =>
      new RecordedSnapshot(
        recording,
        tally,
        checked(step),
        step === length - 1 ? outcome : undefined,
      ),
  };
}
