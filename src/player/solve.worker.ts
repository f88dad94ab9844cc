import type { Maze } from '../maze';
import { recordRun, type SolveOptions } from '../solvers';
import type { Run } from '../trace';
import { prepareHandover } from '../trace/handover';

export interface Job {
  maze: Maze;
  searches: readonly SolveOptions[];
}

/** The number of steps so far, any number of times, and then a run for each search. */
export type Report = number | Run[];

self.onmessage = ({ data: { maze, searches } }: MessageEvent<Job>) => {
  let done = 0;
  const runs = searches.map((options) => {
    const run = recordRun(maze, {
      ...options,
      onProgress: (steps) => self.postMessage(done + steps),
    });
    done += run.recording.events.length;
    return run;
  });
  self.postMessage(runs, { transfer: runs.flatMap(prepareHandover) });
};
