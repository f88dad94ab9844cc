// What was last typed into "Check my program".
import { FormatError } from '../formats/problems';
import { readSettings, settingFields } from '../formats/setup';
import type { Question } from '../practice/check/question';
import { load, store } from './browser-store';

const KEY = 'clew.checker';
const VERSION = 1;
/** Leaves most of a browser's five million characters for layouts. */
const MOST_CHARACTERS = 1_000_000;

type Stored = Omit<Question, 'settings'> & { version: number; settings: Record<string, string> };

/** Undefined if there is none, or it is damaged. */
export function loadQuestion(): Question | undefined {
  const stored = (load('localStorage', KEY) ?? {}) as Partial<Stored>;
  const { maze, output, ends, corrections, convention, pathIndex, isMeant, settings } = stored;
  if (stored.version !== VERSION || typeof maze !== 'string' || typeof output !== 'string')
    return undefined;
  try {
    return {
      maze,
      isMazeNew: stored.isMazeNew === true,
      output,
      pathIndex,
      ends: { entrance: String(ends?.entrance ?? ''), exit: String(ends?.exit ?? '') },
      corrections: { ...corrections },
      convention: { ...convention },
      isMeant: isMeant === true,
      settings: readSettings(
        new Map(Object.entries(settings ?? {}).map(([name, value]) => [name, String(value)])),
      ),
    };
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}

/** Returns whether it was kept. If not, no older question is left to come back in its place. */
export function saveQuestion(question: Question): boolean {
  const settings = Object.fromEntries(settingFields(question.settings));
  const isKept =
    question.maze.length + question.output.length <= MOST_CHARACTERS &&
    store('localStorage', KEY, { version: VERSION, ...question, settings } satisfies Stored);
  if (!isKept) store('localStorage', KEY, undefined);
  return isKept;
}
