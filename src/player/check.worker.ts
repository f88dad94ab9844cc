import { reportOn } from '../i18n/check';
import type { Report } from '../i18n/check/report';
import type { Locale } from '../i18n/locales';
import { judgeQuestion, type Judgement } from '../practice/check';
import type { Question } from '../practice/check/question';

export interface Job {
  question: Question;
  locale: Locale;
}

export interface Answer {
  report: Report;
  isFinal: boolean;
}

self.onmessage = ({ data: { question, locale } }: MessageEvent<Job>) => {
  const send = (judgement: Judgement, isFinal = false): void =>
    self.postMessage({ report: reportOn(judgement, locale), isFinal } satisfies Answer);
  send(judgeQuestion(question, send), true);
};
