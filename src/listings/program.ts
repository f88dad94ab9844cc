import type { SolveOptions } from '../solvers';
import type { Maze } from '../maze';
import { fileOf, programOf } from './programs';
import { settingsIn } from './settings';
import { markerOf, parseLine, splitAtRegion, type TaggedLine } from './tags';
import { isRun, type Language } from './types';

/** The files of one language's folder, by name. */
export type Sources = Partial<Record<string, string>>;

function inlinePython(source: string, sources: Sources, seen = new Set<string>()): string {
  return source.replace(/^from (\w+) import .*\n/gm, (line, name: string) => {
    const module = sources[`${name}.py`];
    if (module === undefined) return line;
    if (seen.has(name)) return '';
    seen.add(name);
    return `\n\n${inlinePython(module, sources, seen)}`;
  });
}

function inlineJava(source: string, sources: Sources): string {
  const used = Object.entries(sources).flatMap(([file, text]) =>
    text !== source && new RegExp(`(new|extends) ${file.replace('.java', '')}\\b`).test(source)
      ? [text]
      : [],
  );
  const whole = [source, ...used].join('\n');
  const IMPORT = /^import .*\n/gm;
  return [...new Set(whole.match(IMPORT))].sort().join('') + whole.replace(IMPORT, '');
}

/** Each writes the files that a program draws on into the program itself. */
const INLINE: Record<Language, (source: string, sources: Sources) => string> = {
  c: (source, sources) =>
    source.replace(/^#include "(.+)"$/gm, (line, header: string) => `\n${sources[header] ?? line}`),
  python: inlinePython,
  java: inlineJava,
};

/** One whole program that runs this search on this maze, bug and all. */
export function assembleProgram(
  language: Language,
  sources: Sources,
  maze: Maze,
  options: SolveOptions,
): TaggedLine[] {
  const source = sources[fileOf(programOf(options), language)] ?? '';
  const blankRun = language === 'python' ? '\n\n\n' : '\n\n';
  const whole = INLINE[language](source, sources).replace(/\n{3,}/g, blankRun);
  const [before, , after] = splitAtRegion(whole.split('\n'), 'settings');
  const parse = (lines: string[]): TaggedLine[] =>
    lines
      .filter((line) => !markerOf(line))
      .map(parseLine)
      .filter((line) => isRun(line, options.variant));
  const settings = settingsIn(language, { maze, ...options }).map((text) => ({ text, tags: [] }));
  return [...parse(before), ...settings, ...parse(after)];
}
