import { compare as enCompare } from './en/compare';
import { figure as enFigure } from './en/figure';
import { site as enSite } from './en/site';
import type { Locale } from './locales';
import { compare as zhCompare } from './zh/compare';
import { figure as zhFigure } from './zh/figure';
import { site as zhSite } from './zh/site';

const en = { site: enSite, figure: enFigure, compare: enCompare };

/** Every table in every language. An island imports only the tables that it needs. */
export const MESSAGES: Record<Locale, typeof en> = {
  en,
  zh: { site: zhSite, figure: zhFigure, compare: zhCompare },
};
