import { cellName, moved, positionOf, type Direction } from '../maze';
import type { SolverId, TagOf } from '../solvers';
import type { EventKind, Outcome, Snapshot, VerdictName } from '../trace';

/** What a sentence may mention. Cells are written out, as in "(2,4)". */
export interface Scene {
  /** The cell that the event concerns. */
  cell: string;
  /** Where the search stands after the event; after a return, the caller. */
  here: string;
  entrance: string;
  exit: string;
  isExit: boolean;
  hasPath: boolean;
  /** Entries in the call stack, stack or queue. */
  size: number;
  distance: number;
  step: number;
  /** For a probe. */
  direction: Direction;
  target: string;
  verdict: VerdictName;
  /** For the last step. */
  moves: number;
  visited: number;
  reason: Outcome['reason'];
}

export type Sentence = (scene: Scene) => string;

/** A sentence for every tag of every solver. */
export type Narration = { [Id in SolverId]: Record<TagOf<Id>, Sentence> } & {
  /** For a figure that shows the maze alone: the same steps, without the structures. */
  mazeOnly: Partial<Record<EventKind, Sentence>>;
};

function sceneOf(snapshot: Snapshot): Scene {
  const { maze, event, outcome } = snapshot;
  const named = (cell: number): string => `(${cellName(maze, cell)})`;
  const probe = event.kind === 'probe' ? event : undefined;
  const direction = snapshot.directions[probe?.direction ?? 0];
  const target = moved(positionOf(maze, event.cell), direction);
  const caller = event.kind === 'return' ? snapshot.calls.newest(1).at(0) : undefined;
  return {
    cell: named(event.cell),
    here: named(caller?.cell ?? snapshot.here ?? event.cell),
    entrance: named(maze.entrance),
    exit: named(maze.exit),
    isExit: event.cell === maze.exit,
    hasPath: snapshot.hasPath,
    size: snapshot.work.size,
    distance: snapshot.cell(event.cell).distance ?? 0,
    step: snapshot.step,
    direction,
    target: `(${target.row},${target.col})`,
    verdict: probe?.verdict ?? 'open',
    moves: (outcome?.path.length ?? 1) - 1,
    visited: outcome ? snapshot.counts.visited : 0,
    reason: outcome?.reason,
  };
}

/** One sentence on what the step did and why, with terms marked as `phrasesOf` reads them. */
export function narrate(
  narration: Narration,
  solver: SolverId,
  snapshot: Snapshot,
  isMazeOnly = false,
): string {
  const { kind, tag } = snapshot.event;
  const sentences: Record<string, Sentence> = narration[solver];
  const sentence = (isMazeOnly && narration.mazeOnly[kind]) || sentences[tag];
  return sentence(sceneOf(snapshot));
}
