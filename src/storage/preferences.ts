import type { Language } from '../formats/languages';
import { load, store } from './browser-store';

export const PREFERENCES_KEY = 'clew.preferences';
const VERSION = 1;

export interface Preferences {
  /** Unset follows the system. */
  theme?: 'light' | 'dark';
  /** The language of the listings; C if unset. */
  code?: Language;
}

/** Keeps fields that it does not know. Where storage is blocked, a choice lasts for the page. */
export function savePreferences(change: Preferences): void {
  const stored = load('localStorage', PREFERENCES_KEY) as Preferences | undefined;
  store('localStorage', PREFERENCES_KEY, { version: VERSION, ...stored, ...change });
}
