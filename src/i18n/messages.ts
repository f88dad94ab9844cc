import { PROBLEMS } from '../formats/problems';
import { REMARKS } from '../formats/remarks';
import { compare as enCompare } from './en/compare';
import { figure as enFigure } from './en/figure';
import { playground as enPlayground } from './en/playground';
import { settings as enSettings } from './en/settings';
import { site as enSite } from './en/site';
import { walk as enWalk } from './en/walk';
import type { Locale } from './locales';
import { compare as zhCompare } from './zh/compare';
import { figure as zhFigure } from './zh/figure';
import { playground as zhPlayground } from './zh/playground';
import { problems as zhProblems } from './zh/problems';
import { remarks as zhRemarks } from './zh/remarks';
import { settings as zhSettings } from './zh/settings';
import { site as zhSite } from './zh/site';
import { walk as zhWalk } from './zh/walk';

const en = {
  site: enSite,
  figure: enFigure,
  compare: enCompare,
  settings: enSettings,
  playground: enPlayground,
  walk: enWalk,
  remarks: REMARKS,
  problems: PROBLEMS,
};

export type Messages = typeof en;

/** The tables that many pages share. Lessons' islands, and pages with tables of their own, import those. */
export const MESSAGES: Record<Locale, Messages> = {
  en,
  zh: {
    site: zhSite,
    figure: zhFigure,
    compare: zhCompare,
    settings: zhSettings,
    playground: zhPlayground,
    walk: zhWalk,
    remarks: zhRemarks,
    problems: zhProblems,
  },
};
