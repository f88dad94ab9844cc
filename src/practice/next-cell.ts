import { directionBetween } from '../maze';
import type { Entry, Snapshot, Trace } from '../trace';
import type { Mistake, Verdict } from './verdict';

/** The step at which a cell is next entered. Throws if none is. */
export function nextEntry({ entries }: Trace, step: number): number {
  const index = entries.countUpTo(step);
  if (index === entries.length) throw new Error(`No cell is entered after step ${step}.`);
  return entries.at(index);
}

function queueMistake(now: Snapshot, cell: number): Mistake {
  if (!now.queue.has(cell)) return now.cell(cell).role === 'explored' ? 'explored' : 'not-queued';
  if (now.traits.work === 'open-set') return 'not-least';
  return now.queue.newest(1)[0].cell === cell ? 'newest' : 'not-front';
}

/** Why an entry did not take a direction that it has tried by this step. */
function refusalOf(trace: Trace, step: number, from: Entry, direction: number): Mistake {
  for (; step > from.addedAt; step--) {
    const event = trace.event(step);
    if (event.kind !== 'probe' || event.cell !== from.cell || event.direction !== direction)
      continue;
    return event.verdict === 'corner' || event.verdict === 'not-shorter' ? event.verdict : 'tried';
  }
  return 'tried';
}

function stackMistake(trace: Trace, now: Snapshot, then: Snapshot, cell: number): Mistake {
  const staysMarked = now.traits.notes === 'marks' && then.cell(cell).marked;
  if (now.work.has(cell) && (staysMarked || then.work.has(cell))) return 'on-thread';
  if (staysMarked) return 'footprints';

  const [parent] = then.work.newest(2);
  const direction = directionBetween(then.maze, parent.cell, cell);
  if (direction && then.directions.includes(direction)) {
    const index = then.directions.indexOf(direction);
    if (index <= (parent.direction ?? 0)) return refusalOf(trace, then.step, parent, index);
    const isPruned = (then.cell(cell).distance ?? Infinity) < then.work.size;
    return isPruned ? 'not-shorter' : 'later-direction';
  }
  const isBesideOlder = then.work.oldest(then.work.size - 2).some((entry) => {
    const way = directionBetween(then.maze, entry.cell, cell);
    return way && then.directions.includes(way);
  });
  return isBesideOlder ? 'older-frame' : direction ? 'diagonal' : 'too-far';
}

export function judgeNextCell(trace: Trace, step: number, cell: number): Verdict {
  const [now, then] = [trace.at(step), trace.at(nextEntry(trace, step))];
  if (cell === then.event.cell) return { cell };
  if (trace.maze.walls[cell]) return { cell, mistake: 'wall' };
  if (cell === now.here && now.event.kind !== 'return') return { cell, mistake: 'standing-there' };
  return {
    cell,
    mistake:
      now.work === now.queue ? queueMistake(now, cell) : stackMistake(trace, now, then, cell),
  };
}
