// Reads the mazes that other people write; see docs/formats.md for the rules.
import type { Corrections, Reading } from '../reading';
import { readArray } from './arrays';
import { placeEnds } from './ends';
import { layoutOf } from './legend';
import { readMovingAi } from './moving-ai';
import { normalise } from './normalise';
import { readPlainRows } from './rows';

export function readForeignText(original: string, corrections: Corrections): Reading {
  const text = normalise(original);
  const sheet =
    readMovingAi(text) ?? readArray(text, corrections) ?? readPlainRows(text, corrections);
  return placeEnds(layoutOf(sheet, corrections), corrections);
}
