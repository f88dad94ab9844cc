// The verdict on a path, and how the output was read, in words.
import type { Printout } from '../../formats/printed-path';
import { cellAt, cellName, clockwiseFrom, isDiagonal, positionOf, type End } from '../../maze';
import type { Diagnosis } from '../../practice/check/diagnose';
import type { Interpretation } from '../../practice/check/interpret';
import type { Fault } from '../../practice/check/legality';
import type { Question } from '../../practice/check/question';
import type { PathVerdict } from '../../practice/check/verdict';
import {
  excerpt,
  named,
  type Finding,
  type LessonSlug,
  type Offer,
  type Report,
  type Words,
} from './report';

const MOST_SKIPPED_SHOWN = 3;
const LESSONS_FOR: Record<Diagnosis | Fault['kind'], LessonSlug[]> = {
  'dead-ends': ['linked-list', 'find-the-bug'],
  visits: ['breadth-first'],
  retreats: ['backtracking'],
  outside: ['maze-array'],
  wall: ['maze-array'],
  repeat: ['maze-array'],
  jump: ['linked-list'],
  diagonal: ['directions'],
  corner: ['directions'],
  'wrong-start': [],
  'wrong-end': [],
  'past-exit': ['find-the-bug'],
};

const lessonsFor = (cause: keyof typeof LESSONS_FOR): Offer[] =>
  LESSONS_FOR[cause].map((lesson) => ({ lesson }));
const endOf = ({ maze }: Interpretation, end: End): string => named(positionOf(maze, maze[end]));
const plain = (text: string): Finding => ({ text, offers: [] });

function faultSentence(
  { checker }: Words,
  reading: Interpretation,
  { kind, index }: Fault,
): string {
  return checker.faults[kind]({
    move: index,
    from: named(reading.path[Math.max(0, index - 1)]),
    to: named(reading.path[index]),
    entrance: endOf(reading, 'entrance'),
    exit: endOf(reading, 'exit'),
  });
}

function faultFinding(
  words: Words,
  verdict: PathVerdict,
  fault: Fault,
  { settings }: Question,
): Finding {
  const { checker, figure } = words;
  const { source } = verdict.path[fault.index];
  const sentences = [faultSentence(words, verdict, fault)];
  if (source) {
    const printed =
      'direction' in source
        ? figure.directions[source.direction]
        : `${source.first}, ${source.second}`;
    sentences.push(checker.printedAs(source.line, printed));
  }
  const offers = verdict.diagnosis ? [] : lessonsFor(fault.kind);
  if (fault.kind === 'diagonal') {
    const directions = clockwiseFrom(settings.directions[0], 8);
    offers.unshift({
      label: checker.allowDiagonals,
      change: { settings: { ...settings, directions } },
    });
  } else if (fault.kind === 'corner')
    offers.unshift({
      label: checker.allowCorners,
      change: { settings: { ...settings, corners: 'squeeze' } },
    });
  return { text: checker.sentences(sentences), offers };
}

export function mainFinding(
  words: Words,
  verdict: PathVerdict,
  question: Question,
): Finding & Pick<Report, 'headline'> {
  const { checker } = words;
  const { fault, path, fewestMoves, supplied } = verdict;
  const directions = question.settings.directions.length;
  const additions = supplied.map((end) => checker.supplied(end, endOf(verdict, end)));
  if (fault) {
    const { text, offers } = faultFinding(words, verdict, fault, question);
    const hopeless = fewestMoves === undefined ? [checker.noPath(directions)] : [];
    return {
      headline: 'illegal',
      offers,
      text: checker.sentences([text, ...hopeless, ...additions]),
    };
  }
  const moves = path.length - 1;
  const isLonger = fewestMoves !== undefined && moves > fewestMoves;
  return {
    headline: isLonger ? 'longer' : 'shortest',
    offers: isLonger ? [{ lesson: 'shortest' }] : [],
    text: checker.sentences([
      checker.legal(moves, endOf(verdict, 'entrance'), endOf(verdict, 'exit')),
      isLonger ? checker.fewest(fewestMoves, directions) : checker.noneShorter(directions),
      ...additions,
    ]),
  };
}

export function causes(
  { checker }: Words,
  { diagnosis }: PathVerdict,
  { denial }: Printout,
): Finding[] {
  const findings: Finding[] = [];
  if (diagnosis)
    findings.push({ text: checker.diagnoses[diagnosis], offers: lessonsFor(diagnosis) });
  if (denial)
    findings.push({ text: checker.deniedToo(denial.number), offers: [{ lesson: 'find-the-bug' }] });
  return findings;
}

export function readingFindings(
  words: Words,
  { printed, convention, asPrinted }: PathVerdict,
): Finding[] {
  const { checker } = words;
  const sentences: string[] = [];
  if ('cells' in printed) {
    sentences.push(checker.cellsRead(convention));
    if (convention.countFrom === 1 || convention.isSwapped) sentences.push(checker.ownNumbers);
  } else {
    const diagonals = printed.moves.filter(({ direction }) => isDiagonal(direction));
    sentences.push(checker.movesRead(convention, printed.moves.length, diagonals.length));
  }
  if (asPrinted?.fault)
    sentences.push(checker.otherwise(faultSentence(words, asPrinted, asPrinted.fault)));
  return [
    {
      text: checker.sentences(sentences),
      offers: convention.isSwapped ? [{ lesson: 'maze-array' }] : [],
    },
  ];
}

/** Speaks only of guesses that the path contradicts. */
export function endFindings(
  { checker }: Words,
  verdict: PathVerdict,
  guessed: End[],
  { ends }: Question,
): Finding[] {
  if (verdict.tookEnds) return [plain(checker.tookEnds)];
  const { maze, supplied } = verdict;
  const path = verdict.path.filter(({ source }) => source || supplied.length === 0);
  return guessed.flatMap((end) => {
    const stop = path[end === 'exit' ? path.length - 1 : 0];
    const cell = cellAt(maze, stop);
    if (cell === undefined || cell === maze[end]) return [];
    const change = { ends: { ...ends, [end]: cellName(maze, cell) } };
    return {
      text: checker.guessedEnd(end, endOf(verdict, end)),
      offers: [{ label: checker.useAsEnd(end, named(stop)), change }],
    };
  });
}

export function otherPaths(
  { checker }: Words,
  { pathIndex, illegalOthers }: PathVerdict,
  { paths }: Printout,
): Finding[] {
  if (paths.length < 2) return [];
  const others =
    illegalOthers.length > 0 ? checker.othersIllegal(illegalOthers.length) : checker.othersLegal;
  return [
    {
      text: checker.sentences([checker.several(paths.length, pathIndex + 1), others]),
      offers: illegalOthers
        .slice(0, 1)
        .map((index) => ({ label: checker.checkPath(index + 1), change: { pathIndex: index } })),
    },
  ];
}

/** Lines with digits come first, since one of them might have been meant as a cell. */
export function skippedLines({ checker }: Words, { skipped }: Printout): Finding[] {
  const shown = skipped
    .toSorted((one, other) => Number(/\d/.test(other.text)) - Number(/\d/.test(one.text)))
    .slice(0, MOST_SKIPPED_SHOWN)
    .sort((one, other) => one.number - other.number)
    .map(({ number, text }) => checker.skippedLine(number, excerpt(text)));
  return shown.length > 0 ? [plain(checker.skipped(shown, skipped.length - shown.length))] : [];
}
