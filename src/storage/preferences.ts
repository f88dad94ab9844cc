import type { Language } from '../listings/types';

export const PREFERENCES_KEY = 'clew.preferences';
const VERSION = 1;

export interface Preferences {
  /** Unset follows the system. */
  theme?: 'light' | 'dark';
  /** The language of the listings; C if unset. */
  code?: Language;
}

export function loadPreferences(): Preferences {
  try {
    return JSON.parse(localStorage.getItem(PREFERENCES_KEY) ?? '{}') ?? {};
  } catch {
    return {};
  }
}

/** Keeps fields that it does not know. Where storage is blocked, a choice lasts for the page. */
export function savePreferences(change: Preferences): void {
  try {
    const stored = { version: VERSION, ...loadPreferences(), ...change };
    localStorage.setItem(PREFERENCES_KEY, JSON.stringify(stored));
  } catch {
    // Nothing of the reader's own making is lost.
  }
}
