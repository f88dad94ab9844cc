// The playground's maze, and the few that it replaced. Each tab reloads its own; a new tab starts
// from whichever was changed last.
import { load, store } from './browser-store';

const KEY = 'clew.playground';
const MOST_EARLIER = 10;
/** Leaves most of a browser's five million characters for layouts. */
const MOST_EARLIER_CHARACTERS = 500_000;

/** Fragments of links, oldest first. The last is the current maze. */
export function loadWorkbench(): string[] {
  const stored = load('sessionStorage', KEY) ?? load('localStorage', KEY);
  const { links } = (stored ?? {}) as { links?: unknown };
  return Array.isArray(links) ? links.filter((link) => typeof link === 'string') : [];
}

/** Returns whether the current maze was kept for good. */
export function saveWorkbench(earlier: string[], current: string): boolean {
  const kept = earlier.slice(-MOST_EARLIER);
  while (kept.length > 1 && kept.join('').length > MOST_EARLIER_CHARACTERS) kept.shift();
  const save = (area: 'localStorage' | 'sessionStorage'): boolean =>
    [[...kept, current], [current]].some((links) => store(area, KEY, { version: 1, links }));
  // An old copy in this tab would hide the new one.
  if (!save('sessionStorage')) store('sessionStorage', KEY, undefined);
  return save('localStorage');
}
