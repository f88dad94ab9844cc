import { LANGUAGES, type Language } from '../listings/types';
import { savePreferences } from './preferences';

let language = $state<Language>('c');

/** The reader's language for listings: the one thing that the islands of a page share. */
export const codeLanguage = {
  get current(): Language {
    return language;
  },
  set current(choice: Language) {
    language = document.documentElement.dataset.code = choice;
    savePreferences({ code: choice });
  },
  /** Call once hydrated: pages are built with C, and their head notes the stored choice. */
  restore(): void {
    const { dataset } = document.documentElement;
    language = dataset.code = LANGUAGES.find((each) => each === dataset.code) ?? 'c';
  },
};
