// From a question to its report.
import { FormatError } from '../../formats';
import {
  MAX_OUTPUT_CHARACTERS,
  MAX_PRINTED_STEPS,
  OutputError,
  readPrintout,
  type OutputProblem,
  type Printout,
} from '../../formats/printed-path';
import type { Maze } from '../../maze';
import { drawingOf } from '../../practice/check/drawing';
import { readGivenMaze, type GivenMaze } from '../../practice/check/given-maze';
import { findMatches } from '../../practice/check/matches';
import { findParting } from '../../practice/check/parting';
import type { Question } from '../../practice/check/question';
import {
  fewestMovesIn,
  judgePath,
  listsEntries,
  targetOf,
  type PathVerdict,
} from '../../practice/check/verdict';
import { solve } from '../../solvers';
import type { Locale } from '../locales';
import { MESSAGES } from '../messages';
import { aboutMaze, endOf, guessedEnds, typedEnds } from './ends';
import {
  CHECKER_MESSAGES,
  excerpt,
  plain,
  type Finding,
  type MeantRun,
  type Report,
  type Topic,
  type Words,
} from './report';
import { matchFindings, meantRun } from './runs';
import { causes, mainFinding, otherPaths, readingFindings, skippedLines } from './verdict';

/** On a maze with more cells, the verdict is worth showing before the solvers have all run. */
const MOST_CELLS_AT_ONCE = 10_000;

const bare = (headline: Report['headline'], text: string): Report => ({
  headline,
  text,
  offers: [],
  topics: [],
});

function topicsOf(findings: Partial<Record<Topic['name'], Finding[]>>): Topic[] {
  return Object.entries(findings)
    .map(([name, findings]) => ({ name: name as Topic['name'], findings }))
    .filter(({ findings }) => findings.length > 0);
}

function explain({ checker: { problems } }: Words, problem: OutputProblem): string {
  if ('line' in problem)
    return problems[problem.kind](problem.line.number, excerpt(problem.line.text));
  return problems[problem.kind](
    problem.kind === 'too-long' ? MAX_OUTPUT_CHARACTERS : MAX_PRINTED_STEPS,
  );
}

function compare(
  words: Words,
  maze: Maze,
  { isMeant, settings }: Question,
  verdict?: PathVerdict,
): MeantRun | undefined {
  if (!isMeant) return undefined;
  const areEntries = verdict !== undefined && listsEntries(verdict);
  const parting = findParting(
    solve(maze, settings),
    verdict?.cells ?? [],
    verdict?.fault,
    areEntries,
  );
  const run = meantRun(words, maze, settings, parting);
  return verdict?.hangsOnSwap ? { ...run, text: words.checker.onceSwapped(run.text) } : run;
}

function reportDenial(
  words: Words,
  given: GivenMaze,
  printout: Printout,
  question: Question,
): Report {
  const { checker } = words;
  const { maze } = given;
  const { length } = question.settings.directions;
  const fewest = fewestMovesIn(maze, question.settings);
  const truth = fewest === undefined ? checker.noPath(length) : checker.fewest(fewest, length);
  const guesses = given.guessedEnds.map((end) => plain(checker.guessedEnd(end, endOf(maze, end))));
  return {
    headline: fewest === undefined ? 'rightDenial' : 'wrongDenial',
    text: checker.sentences([checker.denied(printout.denial?.number ?? 1), truth]),
    offers: fewest === undefined ? [] : [{ lesson: 'find-the-bug' }],
    topics: topicsOf({
      ends: [...typedEnds(words, given, given), ...guesses],
      skipped: skippedLines(words, printout),
    }),
    meant: compare(words, maze, question),
  };
}

function reportPath(
  words: Words,
  given: GivenMaze,
  printout: Printout,
  question: Question,
  oninterim?: (report: Report) => void,
): Report {
  const verdict = judgePath(given, printout, question);
  const { maze, convention, printed, pathIndex } = verdict;
  const report = {
    ...mainFinding(words, verdict, question),
    ...aboutMaze(words, given, maze),
    drawing: drawingOf(verdict),
    reading: {
      convention,
      pathIndex,
      isCells: 'cells' in printed,
      pathCount: printout.paths.length,
    },
    meant: compare(words, maze, question, verdict),
  };
  const withSolvers = (solvers: Finding[]): Report => ({
    ...report,
    topics: topicsOf({
      cause: causes(words, verdict, printout),
      ends: [...typedEnds(words, given, verdict), ...guessedEnds(words, given, verdict, question)],
      paths: otherPaths(words, verdict, printout),
      reading: readingFindings(words, verdict),
      solvers,
      skipped: skippedLines(words, printout),
    }),
  });
  const target = targetOf(verdict, question.settings);
  if (!target) return withSolvers([]);
  if (maze.walls.length > MOST_CELLS_AT_ONCE)
    oninterim?.(withSolvers([plain(words.checker.matching)]));
  return withSolvers(matchFindings(words, target, findMatches(target)));
}

/** Bad input gives a report too. On a large maze, `oninterim` first hears all but the matches. */
export function reportOn(
  question: Question,
  locale: Locale,
  oninterim?: (report: Report) => void,
): Report {
  const words = { ...MESSAGES[locale], checker: CHECKER_MESSAGES[locale] };
  if (question.maze.trim() === '') return bare('waiting', words.checker.needsMaze);
  let about: Partial<Report> = {};
  try {
    const given = readGivenMaze(question);
    about = aboutMaze(words, given, given.maze);
    const printout = readPrintout(question.output);
    const report =
      printout.paths.length === 0
        ? reportDenial(words, given, printout, question)
        : reportPath(words, given, printout, question, oninterim);
    return { ...about, ...report };
  } catch (error) {
    if (error instanceof FormatError) return bare('badMaze', error.explain(words.problems));
    if (!(error instanceof OutputError)) throw error;
    const headline = error.problem.kind === 'empty' ? 'waiting' : 'badOutput';
    return { ...about, ...bare(headline, explain(words, error.problem)) };
  }
}
