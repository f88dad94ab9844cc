// The drills last worked on, so that a reload, a change of language or of drill loses no answer.
import { readDrillLink, writeDrillLink, type DrillRecipe } from '../formats/drill-link';
import { tryReading } from '../formats/fragment';
import { isMark, type Mark } from '../practice/drill/score';
import { load, store } from './browser-store';

const KEY = 'clew.drills';
const MOST_KEPT = 30;

export interface DrillProgress {
  recipe: DrillRecipe;
  /** The question in view, from 0. It has a mark already if it has been tried. */
  place: number;
  marks: Mark[];
}

/** The latest first. */
export function loadDrills(): DrillProgress[] {
  const { drills } = (load('localStorage', KEY) ?? {}) as { drills?: unknown };
  return (Array.isArray(drills) ? drills : []).flatMap((drill: Record<string, unknown> | null) => {
    const { link, isTried, marks } = drill ?? {};
    const recipe = typeof link === 'string' && tryReading(readDrillLink, link);
    if (!recipe || !Array.isArray(marks) || !marks.every(isMark)) return [];
    return { recipe, marks, place: Math.max(0, marks.length - (isTried ? 1 : 0)) };
  });
}

function isSameDrill(one: DrillRecipe, other: DrillRecipe): boolean {
  return writeDrillLink(one) === writeDrillLink(other);
}

export function keptDrill(wanted: DrillRecipe): DrillProgress | undefined {
  return loadDrills().find(({ recipe }) => isSameDrill(recipe, wanted));
}

export function saveDrill(latest: DrillProgress): void {
  const others = loadDrills().filter(
    ({ recipe, marks }) => marks.length > 0 && !isSameDrill(recipe, latest.recipe),
  );
  const drills = [latest, ...others].slice(0, MOST_KEPT).map(({ recipe, place, marks }) => ({
    link: writeDrillLink(recipe),
    marks,
    isTried: place < marks.length,
  }));
  store('localStorage', KEY, { version: 1, drills });
}
