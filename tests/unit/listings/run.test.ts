import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { assembleProgram } from '../../../src/listings/program';
import { parseLine } from '../../../src/listings/tags';
import { COMPASS, DEFAULT_DIRECTIONS, positionOf } from '../../../src/maze';
import { SOLVER_IDS, SOLVERS } from '../../../src/solvers';
import { drawn, eventsOf, preset, run } from '../../support/mazes';

const folder = mkdtempSync(join(tmpdir(), 'clew-'));
afterAll(() => rmSync(folder, { recursive: true }));

const FOUR = { directions: DEFAULT_DIRECTIONS, corners: 'squeeze' };
const CASES = [
  ['classic', { maze: preset('classic'), ...FOUR }],
  ['no path', { maze: preset('walled-off'), ...FOUR }],
  ['exit on a wall', { maze: drawn('..#'), ...FOUR }],
  ['one cell', { maze: drawn('.'), ...FOUR }],
  ['squeeze', { maze: preset('two-ways'), directions: COMPASS, corners: 'squeeze' }],
  ['strict', { maze: drawn('S..#./.#.../...#G'), directions: COMPASS, corners: 'strict' }],
];

/** Makes each tagged line print its tag as control passes it. */
function instrument(source, { forms }) {
  const withTag = (text, tag) => {
    const { kind } = forms.find((form) => form.tag === tag);
    const say = `puts("@${tag}")`;
    if (kind === 'resume') return text.replace('search(next)', `$& || (${say}, 0)`);
    if (kind === 'start') return `${text} ${say};`;
    if (kind === 'return' || kind === 'finish') return text.replace(/return .*/, `{ ${say}; $& }`);
    return /^\s*if \(/.test(text) ? text.replace('if (', `if (${say}, `) : `${say}; ${text}`;
  };
  const lines = source.split('\n').map(parseLine);
  return lines.map(({ text, tags }) => tags.reduce(withTag, text)).join('\n');
}

describe.each(SOLVER_IDS)('%s.c', (solver) => {
  test.each(CASES)('passes its tagged lines in the order of the trace: %s', (_, settings) => {
    const read = (file) => readFileSync(`content/listings/c/${file}`, 'utf8');
    const program = assembleProgram(`${solver}.c`, read, settings);
    writeFileSync(join(folder, 'main.c'), instrument(program, SOLVERS[solver].sites));
    execFileSync(
      'gcc',
      ['-Wall', '-Werror', '-fsanitize=address', 'main.c', resolve('tests/support/leak-check.c')],
      { cwd: folder },
    );
    const output = execFileSync(join(folder, 'a.out'), { encoding: 'utf8' });

    const trace = run(settings.maze, solver, settings);
    const path = trace.outcome.path.map((cell) => positionOf(settings.maze, cell));
    expect(output.trim().split('\n')).toEqual([
      ...eventsOf(trace).map(({ tag }) => `@${tag}`),
      ...(path.length > 0 ? path.map(({ row, col }) => `(${row}, ${col})`) : ['no path']),
    ]);
  });
});
