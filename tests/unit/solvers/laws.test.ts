import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SOLVER_IDS } from '../../../src/solvers';
import { entered, eventsOf, mazes, rules, run } from '../../support/mazes';
import { depthFirstOrder, isLegalPath, leastCost } from '../../support/model';

const always = (law, maxSide = 9) => fc.assert(fc.property(mazes(maxSide), rules, law));

describe.each(SOLVER_IDS)('%s', (solver) => {
  test('finds a legal path exactly when there is one, and leaves the maze alone', () => {
    always((maze, rule) => {
      const before = structuredClone(maze);
      const { status, path } = run(maze, solver, rule).outcome;
      expect(maze).toEqual(before);
      if (leastCost(maze, rule) === Infinity) expect([status, path]).toEqual(['no-path', []]);
      else expect([status, isLegalPath(maze, rule, path)]).toEqual(['found', true]);
    });
  });

  test('a step limit cuts the run short and changes nothing before the cut', () => {
    fc.assert(
      fc.property(mazes(4), rules, fc.integer({ min: 2, max: 80 }), (maze, rule, stepLimit) => {
        const whole = run(maze, solver, rule);
        const cut = run(maze, solver, { ...rule, stepLimit });
        const stopped = { status: 'stopped', path: [], reason: 'step-limit' };
        expect(cut.outcome).toEqual(whole.length > stepLimit ? stopped : whole.outcome);
        expect(cut.length).toBe(Math.min(whole.length, stepLimit));
        expect(eventsOf(cut).slice(0, -1)).toEqual(eventsOf(whole).slice(0, cut.length - 1));
      }),
    );
  });
});

test('recursive and stack enter the same cells in the same order, that of a naive search', () => {
  always((maze, rule) => {
    const [recursive, stack] = [run(maze, 'recursive', rule), run(maze, 'stack', rule)];
    expect(entered(recursive)).toEqual(depthFirstOrder(maze, rule));
    expect(entered(stack)).toEqual(entered(recursive));
    expect(stack.outcome).toEqual(recursive.outcome);
  });
});

test('bfs takes the fewest moves', () => {
  always((maze, rule) => {
    const { path } = run(maze, 'bfs', rule).outcome;
    expect(path.length > 0 ? path.length - 1 : Infinity).toBe(leastCost(maze, rule));
  });
});
