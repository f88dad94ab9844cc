// The drill last worked on, so that a reload or a change of language loses no answer.
import { readDrillLink, writeDrillLink, type DrillRecipe } from '../formats/drill-link';
import { tryReading } from '../formats/fragment';
import { isMark, type Mark } from '../practice/drill/score';
import { load, store } from './browser-store';

const KEY = 'clew.drill';

export interface DrillProgress {
  recipe: DrillRecipe;
  /** The question in view, from 0. It has a mark already if it has been tried. */
  place: number;
  marks: Mark[];
}

export function loadDrill(): DrillProgress | undefined {
  const { link, place, marks } = (load('localStorage', KEY) ?? {}) as Record<string, unknown>;
  const recipe = typeof link === 'string' && tryReading(readDrillLink, link);
  if (!recipe || !Array.isArray(marks) || !marks.every(isMark)) return undefined;
  return { recipe, marks, place: place === marks.length - 1 ? Math.max(0, place) : marks.length };
}

export function saveDrill({ recipe, place, marks }: DrillProgress): void {
  store('localStorage', KEY, { version: 1, link: writeDrillLink(recipe), place, marks });
}
