import type { SettingsMessages } from '../i18n/en/settings';
import type { Runs } from '../player/runs.svelte';

/** What to say while there is no trace to narrate. */
export function statusOf({ state, progress }: Runs, words: SettingsMessages): string | undefined {
  if (state === 'ready') return undefined;
  return state === 'solving'
    ? words.solving(progress)
    : state === 'failed'
      ? words.failed
      : words.notSolved;
}
