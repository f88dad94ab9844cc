import { FormatError, type Corrections, type Reading } from '../formats';
import { wordGuess, type WordedGuess } from '../formats/worded-guess';
import type { Locale } from '../i18n/locales';
import { MESSAGES } from '../i18n/messages';
import { readInput } from './read-file';

export interface Job {
  id: number;
  input: Blob | string;
  corrections: Corrections;
  locale: Locale;
}

export type WordedReading = Omit<Reading, 'guesses'> & { guesses: WordedGuess[] };

export interface Answer {
  id: number;
  reading?: WordedReading;
  problem?: string;
}

self.onmessage = async ({ data: { id, input, corrections, locale } }: MessageEvent<Job>) => {
  const { remarks, problems, playground } = MESSAGES[locale];
  try {
    const reading = await readInput(input, corrections);
    const guesses = reading.guesses.map((guess) => wordGuess(guess, remarks));
    self.postMessage({ id, reading: { ...reading, guesses } } satisfies Answer);
  } catch (error) {
    const problem =
      error instanceof FormatError ? error.explain(problems) : playground.open.unreadable;
    self.postMessage({ id, problem } satisfies Answer);
  }
};
