// Reads the mazes that other people write; see docs/formats.md for the rules.
import { FormatError } from '../problems';
import type { Corrections, Fix, Reading } from '../reading';
import { readArray } from './arrays';
import { placeEnds } from './ends';
import { layoutOf } from './legend';
import { readMovingAi } from './moving-ai';
import { normalise } from './normalise';
import { readPlainRows } from './rows';

function readText(text: string, corrections: Corrections): Reading {
  const sheet =
    readMovingAi(text) ?? readArray(text, corrections) ?? readPlainRows(text, corrections);
  return placeEnds(layoutOf(sheet, text, corrections), corrections);
}

function canRead(text: string, corrections: Corrections): boolean {
  try {
    readText(text, corrections);
    return true;
  } catch (error) {
    if (error instanceof FormatError) return false;
    throw error;
  }
}

export function readForeignText(original: string, corrections: Corrections): Reading {
  const text = normalise(original);
  const { guesses, ...reading } = readText(text, corrections);
  // A first block may be no maze by itself: all wall, or too small for the stated ends.
  const works = (fix: Fix): boolean =>
    !fix.corrections.firstBlockOnly || canRead(text, { ...corrections, ...fix.corrections });
  return {
    ...reading,
    guesses: guesses.map((each) => ({ ...each, fixes: each.fixes.filter(works) })),
  };
}
