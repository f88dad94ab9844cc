import { exercise as enExercise } from './en/exercise';
import { practice as enPractice } from './en/practice';
import { exercise as zhExercise } from './zh/exercise';
import { practice as zhPractice } from './zh/practice';

/** Kept out of MESSAGES, so that only the drills load them. */
export const PRACTICE = {
  en: { drill: enPractice, exercise: enExercise },
  zh: { drill: zhPractice, exercise: zhExercise },
};
