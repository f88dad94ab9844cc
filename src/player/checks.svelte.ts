import type { Report } from '../i18n/check/report';
import type { Locale } from '../i18n/locales';
import type { Question } from '../practice/check/question';
import type { Answer, Job } from './check.worker';
import CheckWorker from './check.worker?worker';

/** The report on the latest question. All reading and solving happens in a worker. */
export class Checks {
  report: Report;
  /** While `checking` or `failed`, the report is still that of an earlier question. */
  state = $state<'ready' | 'checking' | 'matching' | 'failed'>('ready');
  private worker: Worker | undefined;

  constructor(
    private readonly locale: Locale,
    first: Report,
    private readonly onreport: (report: Report, asked: Question) => void,
  ) {
    this.report = $state.raw(first);
  }

  ask(question: Question): void {
    if (this.state !== 'ready') this.stop();
    this.state = 'checking';
    const worker = (this.worker ??= new CheckWorker());
    worker.onmessage = ({ data: { report, isFinal } }: MessageEvent<Answer>) => {
      if (worker !== this.worker) return;
      // Both answers to a question hold the same maze and run, which need not be drawn twice.
      const { maze, meant } = this.state === 'matching' ? this.report : report;
      this.report = { ...report, maze, meant };
      this.state = isFinal ? 'ready' : 'matching';
      this.onreport(report, question);
    };
    worker.onerror = () => (this.state = 'failed');
    worker.postMessage({ question, locale: this.locale } satisfies Job);
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
