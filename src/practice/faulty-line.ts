import { isInProgram, type LineNotes } from '../listings/lines';
import type { Trace } from '../trace';
import type { Verdict } from './verdict';

/**
 * `place` counts the lines of the faulty program from 0. A line that the bug adds is right, and so
 * is a line next to a gap that it leaves, unless another line has taken the missing one's place.
 */
export function judgeLine(
  trace: Trace,
  listing: readonly LineNotes[],
  bug: string,
  place: number,
): Verdict {
  const lines = listing.filter(({ addedBy }) => !addedBy || addedBy === bug);
  const line = lines.filter((each) => isInProgram(each, bug))[place];
  const index = lines.indexOf(line);
  const isBesideGap = [-1, 1].some((way) => {
    let beyond = index + way;
    while (lines[beyond]?.removedBy === bug) beyond += way;
    return beyond !== index + way && !lines[beyond]?.addedBy;
  });
  if (line.addedBy || isBesideGap) return {};
  if (line.tags.length === 0) return { mistake: 'line-is-sound' };

  const runs = line.tags.map((tag) => {
    let count = 0;
    for (let step = 0; step < trace.length; step++) if (trace.event(step).tag === tag) count++;
    return count;
  });
  const count = Math.max(...runs);
  return { mistake: count > 0 ? 'line-runs' : 'line-never-runs', count };
}
