import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

const LEAK_CHECK = resolve('tests/support/leak-check.c');
const C_FLAGS = ['-std=c11', '-Wall', '-Wextra', '-Werror', '-fsanitize=address,undefined'];
const JAVA_FLAGS = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];

/** The commands that build and run one file. */
const COMMANDS = {
  c: (file) => [['gcc', ...C_FLAGS, file, LEAK_CHECK], ['./a.out']],
  python: (file) => [['python3', file]],
  java: (file) => [['java', ...JAVA_FLAGS, file]],
};
const COMPILERS = { c: 'gcc', python: 'python3', java: 'javac' };

/** CI allows no skip. */
export const isSkipped = (language) =>
  !process.env.CI && spawnSync(COMPILERS[language], ['--version']).status !== 0;

/** Builds and runs a program alone in a folder. Throws if it does not build. */
export async function runProgram(language, file, text) {
  const cwd = mkdtempSync(join(tmpdir(), 'clew-'));
  const run = ([command, ...args]) => promisify(execFile)(command, args, { cwd, maxBuffer: 1e8 });
  try {
    writeFileSync(join(cwd, file), text);
    const commands = COMMANDS[language](file);
    for (const build of commands.slice(0, -1)) await run(build);
    const { stdout, stderr, code = 0 } = await run(commands.at(-1)).catch((failure) => failure);
    return { lines: stdout.trim().split(/\r?\n/), stderr, code };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
