import { expect, test } from 'vitest';
import { readMaze } from '../../../src/formats';
import { fixCalled, read, said } from './support';

const STATED = 'maze = [[0,1,0],[0,0,0],[1,0,0]], start = [1,2], end = [2,2]';

test.each([
  [
    '010\n001',
    'Swap walls and open cells',
    '#S#/##G',
    'Swap walls and open cells',
    /A wall is “0”/,
  ],
  [
    'S#.\n.#G',
    'Swap walls and open cells',
    'S.#/#.G',
    'Swap walls and open cells',
    /A wall is “.”/,
  ],
  ['S.G', 'Swap entrance and exit', 'G.S', 'Swap entrance and exit', /swapped/],
  [STATED, 'Count from 1', '.s./.G./#..', 'Count from 0', /from 1.*|on a wall/],
  [STATED, 'Read as x, y', '.#./.../#SG', 'Read as row, column', /as x, y/],
  ['3 2\n0 0\n1 0\n0 0', 'It is a row', 'GS/../#./..', 'It is a header', /Line 1 is the first row/],
  ['S #\n# G', 'Spaces are open cells', 'S.#/#.G', 'Spaces separate cells', /Every space/],
])('%j: “%s”, and back', (text, label, expected, wayBack, remark) => {
  const corrections = fixCalled(readMaze(text), label);
  const corrected = readMaze(text, corrections);
  expect(read(text, corrections)).toBe(expected);
  expect(said(corrected)).toMatch(remark);
  const undo = fixCalled(corrected, wayBack);
  expect(read(text, { ...corrections, ...undo })).toBe(read(text));
});

test('a fix that would put an end outside the maze is not offered', () => {
  const reading = readMaze('maze = [[0,1,0],[0,0,0]], start = [0,2]');
  expect(fixCalled(reading, 'Count from 1')).toBeUndefined();
  expect(fixCalled(reading, 'Read as x, y')).toBeUndefined();
});

test('a header that cannot be a row has no fix', () => {
  expect(fixCalled(readMaze('2 3\n0 1 0\n0 0 0'), 'It is a row')).toBeUndefined();
});

test('the guesses say what was assumed', () => {
  expect(said(readMaze('Level one\n2 3\nS.G\n#.E'))).toBe(
    'Read as a drawing in characters: 2 × 3 cells. Line 2 gives the size, and is not a row. ' +
      'Line 1 was skipped as a title or note. A wall is “#”. 2 exits are marked; the first was taken. ' +
      'The entrance, (0,0), is marked “S”. The exit, (0,2), is marked “G”.',
  );
});

test('walls are not flipped to get a path', () => {
  expect(read('0 1 1\n1 1 1\n1 1 0')).toBe('S##/###/##G');
});
