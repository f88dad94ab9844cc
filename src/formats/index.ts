import { isClewFile, readClewFile } from './clew-file';
import { readForeignText } from './foreign/text';
import { assertFileSize } from './limits';
import { readLink } from './link';
import { FormatError } from './problems';
import type { Corrections, Reading } from './reading';

export { writeClewFile } from './clew-file';
export { readPixels } from './foreign/pixels';
export { assertFileSize, assertImageSize } from './limits';
export { pngSize } from './png';
export { FormatError } from './problems';
export type { Corrections, Reading } from './reading';
export { writeArray } from './write-array';

const LINK_START = /^(?:https?:\/\/\S*$|[^\s#]*#[a-z]+=|grid=[01]|v=\d+&)/i;

/** Mail and chat may have wrapped the link over several lines. */
function readPastedLink(text: string): Reading {
  const link = readLink(text.slice(text.indexOf('#') + 1).replace(/\s+/g, ''));
  if (!link) throw new FormatError((say) => say.linkWithoutMaze());
  return { maze: link.maze, settings: link.settings, step: link.step, guesses: [] };
}

/** Reads the site's file, a link, or someone else's maze. Throws only a FormatError. */
export function readMaze(text: string, corrections: Corrections = {}): Reading {
  assertFileSize(text.length);
  const trimmed = text.trim();
  if (trimmed === '') throw new FormatError((say) => say.empty());
  if (isClewFile(text)) return readClewFile(text);
  if (LINK_START.test(trimmed)) return readPastedLink(trimmed);
  return readForeignText(text, corrections);
}
