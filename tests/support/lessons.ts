import { expect } from 'vitest';
import { entered, eventsOf, names, preset, run } from './mazes';

export function calls(name, options) {
  const maze = preset(name);
  return names(maze, entered(run(maze, 'recursive', options)));
}

/** The steps that follow the first event with this tag on this cell. */
export function after(name, opening, count, options) {
  const maze = preset(name);
  const steps = eventsOf(run(maze, 'recursive', options)).map(({ tag, cell, verdict }) =>
    [tag, names(maze, [cell]), verdict].filter(Boolean).join(' '),
  );
  expect(steps).toContain(opening);
  return steps.slice(steps.indexOf(opening) + 1).slice(0, count);
}
