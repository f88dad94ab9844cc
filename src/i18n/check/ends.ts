// Where the entrance and the exit are, and who said so.
import { cellAt, positionOf, type End, type Maze } from '../../maze';
import { ENDS, type GivenMaze, type Placement } from '../../practice/check/given-maze';
import { firstFault, isOpen } from '../../practice/check/legality';
import { isPlain, pairNaming } from '../../practice/check/numbering';
import type { Question } from '../../practice/check/question';
import type { PathVerdict } from '../../practice/check/verdict';
import { named, plain, type Finding, type Report, type Words } from './report';

export const endOf = (maze: Maze, end: End): string => named(positionOf(maze, maze[end]));

/** Says how typed ends were counted, unless it is as the page counts. */
export function typedEnds(
  { checker }: Words,
  { typed }: GivenMaze,
  { maze, typedAs }: Placement,
): Finding[] {
  if (typed.length === 0 || isPlain(typedAs)) return [];
  const each = typed.map(({ end, pair }) => checker.typedEnd(end, pair.join(), endOf(maze, end)));
  return [plain(checker.typedAs(typedAs, checker.and(each)))];
}

/** Speaks only of guesses that the path contradicts, and never offers a wall or a stray cell. */
export function guessedEnds(
  { checker }: Words,
  given: GivenMaze,
  verdict: PathVerdict,
  { ends, settings }: Question,
): Finding[] {
  if (verdict.tookEnds) return [plain(checker.tookEnds)];
  const { maze, supplied, typedAs } = verdict;
  const path = verdict.path.filter(({ source }) => source || supplied.length === 0);
  return given.guessedEnds.flatMap((end) => {
    const stop = path[end === 'exit' ? path.length - 1 : 0];
    const cell = cellAt(maze, stop);
    if (cell === maze.entrance || cell === maze.exit || !isOpen(maze, stop)) return [];
    const passesGuess = path.some((each) => cellAt(maze, each) === maze[end]);
    if (passesGuess && firstFault({ ...maze, [end]: cell }, settings, path)) return [];
    const change = { ends: { ...ends, [end]: pairNaming(stop, typedAs).join() } };
    return {
      text: checker.guessedEnd(end, endOf(maze, end)),
      offers: [{ label: checker.useAsEnd(end, named(stop)), change }],
    };
  });
}

/** How the maze's text was read. What it says of the ends gives way to those that `maze` has. */
export function aboutMaze(
  { checker, remarks }: Words,
  { reading, badEnd }: GivenMaze,
  maze: Maze,
): Partial<Report> {
  const areEndsMoved = ENDS.some((end) => maze[end] !== reading.maze[end]);
  return {
    maze,
    endProblem: badEnd && checker.badEnd(badEnd, maze),
    remarks: reading.guesses.map(({ explain, fixes }) =>
      areEndsMoved && fixes.some(({ corrections }) => 'swapEnds' in corrections)
        ? { text: checker.endsInUse(endOf(maze, 'entrance'), endOf(maze, 'exit')), fixes: [] }
        : {
            text: explain(remarks),
            fixes: fixes.map(({ label, corrections }) => ({ label: label(remarks), corrections })),
          },
    ),
  };
}
