import type { Corrections, Guess } from './reading';
import type { Remarks } from './remarks';

/** A guess in one language. Plain data, which a worker can send. */
export interface WordedGuess {
  text: string;
  fixes: { label: string; corrections: Corrections }[];
}

export function wordGuess({ explain, fixes }: Guess, say: Remarks): WordedGuess {
  return {
    text: explain(say),
    fixes: fixes.map(({ label, corrections }) => ({ label: label(say), corrections })),
  };
}
