import { teach as en } from './en/teach';
import { teach as zh } from './zh/teach';

/** Kept out of MESSAGES, so that only the teacher's pages load them. */
export const TEACH = { en, zh };
