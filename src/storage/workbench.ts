// The playground's maze, and the few that it replaced. Each tab reloads its own; a new tab starts
// from whichever was changed last.
import { load, store, type Area } from './browser-store';

const KEY = 'clew.playground';
const MOST_EARLIER = 10;
/** Leaves most of a browser's five million characters for layouts. */
const MOST_EARLIER_CHARACTERS = 500_000;

/** The current maze as this tab last read or wrote it, and other tabs' that it has written over. */
let lastKnown: string | undefined;
let displaced: string[] = [];

function linksIn(area: Area): string[] {
  const { links } = (load(area, KEY) ?? {}) as { links?: unknown };
  return Array.isArray(links) ? links.filter((link) => typeof link === 'string') : [];
}

/** Fragments of links, oldest first. The last is the current maze. */
export function loadWorkbench(): string[] {
  const links =
    [linksIn('sessionStorage'), linksIn('localStorage')].find(({ length }) => length > 0) ?? [];
  lastKnown = links.at(-1);
  return links;
}

function save(area: Area, earlier: string[], current: string): boolean {
  const kept = earlier.slice(-MOST_EARLIER);
  while (kept.length > 1 && kept.join('').length > MOST_EARLIER_CHARACTERS) kept.shift();
  return [[...kept, current], [current]].some((links) => store(area, KEY, { version: 1, links }));
}

/** Returns whether the current maze was kept for good. */
export function saveWorkbench(earlier: string[], current: string): boolean {
  const stored = linksIn('localStorage').at(-1);
  if (stored && stored !== lastKnown && stored !== current)
    displaced = [...displaced.slice(-2), stored];
  lastKnown = current;
  // An old copy in this tab would hide the new one.
  if (!save('sessionStorage', earlier, current)) store('sessionStorage', KEY, undefined);
  return save('localStorage', [...new Set([...earlier, ...displaced])], current);
}
