import { load, store } from './browser-store';

const KEY = 'clew.progress';

/** The ids of the exercises answered rightly. An id is the same in both languages. */
export function loadSolved(): string[] {
  const { solved } = (load('localStorage', KEY) ?? {}) as { solved?: unknown };
  return Array.isArray(solved) ? solved.filter((id) => typeof id === 'string') : [];
}

export function saveSolved(solved: string[]): void {
  store('localStorage', KEY, { version: 1, solved: [...new Set(solved)] });
}
