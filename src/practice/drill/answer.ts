import type { Trace } from '../../trace';
import { nextEntry } from '../next-cell';
import { askOrder } from '../order';
import { askReturn } from '../return';
import type { DrillQuestion } from './questions';

/** The right answer to a question about a run. A bug or a maze to build has no single one. */
export type Answer =
  | { kind: 'next-cell'; cell: number }
  | { kind: 'return'; caller: number; value: boolean | undefined }
  | { kind: 'order'; cells: number[] };

export function answerTo(trace: Trace, { step, task }: DrillQuestion): Answer | undefined {
  if (task.kind === 'next-cell')
    return { kind: task.kind, cell: trace.event(nextEntry(trace, step)).cell };
  if (task.kind === 'order')
    return { kind: task.kind, cells: askOrder(trace, step, task.until).wanted };
  if (task.kind !== 'return') return undefined;
  const { frames, value } = askReturn(trace, step);
  return { kind: task.kind, caller: frames[1].cell, value };
}
