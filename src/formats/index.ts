import type { Maze } from '../maze';
import { readClewFile } from './clew-file';

export { writeClewFile } from './clew-file';

/** Throws an Error that names the cause. */
export function readMaze(text: string): { maze: Maze } {
  return { maze: readClewFile(text) };
}
