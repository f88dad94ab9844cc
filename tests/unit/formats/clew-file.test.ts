import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMaze, writeClewFile } from '../../../src/formats';
import { mazes } from '../../support/mazes';

const FILE = 'clew-maze 1\nentrance: 0,0\nexit: 1,2\n\n.#.\n...\n';

test('a maze survives writing and reading, however its lines end', () => {
  fc.assert(
    fc.property(mazes(), fc.constantFrom('\n', '\r\n', ' \n\n'), (maze, lineEnd) => {
      const text = `\uFEFF${writeClewFile(maze).replaceAll('\n', lineEnd)}`;
      expect(readMaze(text).maze).toEqual(maze);
    }),
  );
});

test.each([
  [FILE.replace('...', '..'), /Line 6 /],
  [FILE.replace('.#.', '.?.'), /Line 5 /],
  [FILE.replace('1,2', '2,1'), /exit, 2,1, is outside/],
  [FILE.replace('exit: 1,2', ''), /exit: 0,0/],
  [FILE.replace('maze 1', 'maze 2'), /first line/],
])('names the fault in %j', (text, message) => {
  expect(() => readMaze(text)).toThrow(message);
});
