import { PROBLEMS } from '../formats/problems';
import { compare as enCompare } from './en/compare';
import { figure as enFigure } from './en/figure';
import { settings as enSettings } from './en/settings';
import { site as enSite } from './en/site';
import type { Locale } from './locales';
import { compare as zhCompare } from './zh/compare';
import { figure as zhFigure } from './zh/figure';
import { problems as zhProblems } from './zh/problems';
import { settings as zhSettings } from './zh/settings';
import { site as zhSite } from './zh/site';

const en = {
  site: enSite,
  figure: enFigure,
  compare: enCompare,
  settings: enSettings,
  problems: PROBLEMS,
};

export type Messages = typeof en;

/** Every table in every language. A lesson's islands import only the tables that they need. */
export const MESSAGES: Record<Locale, Messages> = {
  en,
  zh: {
    site: zhSite,
    figure: zhFigure,
    compare: zhCompare,
    settings: zhSettings,
    problems: zhProblems,
  },
};
