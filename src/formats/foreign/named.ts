// Values that a text gives by name: the ends, and constants.
import { lineCounter } from '../lines';
import type { Pair, StatedEnds } from './ends';

// Every repeat is bounded, so that a failed match costs a fixed time.
const GAP = String.raw`\s{0,20}`;
const SUFFIX = '(?:[_ ]?(?:pos|position|point|cell|node|loc|location|coords?))?';
const named = (english: string, letters: string, chinese: string): string =>
  String.raw`(?:\b(?:${english})${SUFFIX}\b|\b[${letters}](?= ?[:=])|(?:${chinese})(?:坐标|位置)?[为是]?)`;
const ENTRANCE = named('start|entrance|entry|begin|source|src|from', 's', '起点|入口');
const EXIT = named('end|exit|goal|finish|target|dest|destination|dst|to', 'egt', '终点|出口');
const ASSIGN = String.raw`["']?(?:\[2?\])?[ \t]{0,20}(?:[:=]|is\b|at\b)?[ \t]{0,20}`;
const CONSTRUCTOR = String.raw`(?:(?:new )?[\w.:]{0,20}(?:\[\])? ?[([{]${GAP})?`;
const number = (labels: string): string =>
  String.raw`(?:["'.]?(?:${labels})["']? ?[:=] ?)?(\d{1,9})\b`;
const PAIR = String.raw`${CONSTRUCTOR}${number('row|r|x')}(?:${GAP},${GAP}|[ \t]{1,20})${number('col|column|c|y')}(?!${GAP},${GAP}\d)`;

const BOTH = new RegExp(`${ENTRANCE}, ?${EXIT}${ASSIGN}${PAIR}[)\\]], ?${PAIR}`, 'i');
const [ENTRANCE_PAIR, EXIT_PAIR] = [ENTRANCE, EXIT].map(
  (name) => new RegExp(name + ASSIGN + PAIR, 'i'),
);

/** As in `start = [0, 4]`, `出口: (3,2)` or `start, end = (0, 0), (4, 4)`. */
export function namedEnds(text: string): StatedEnds {
  const pairOf = (match: RegExpExecArray | null, group = 1): Pair | undefined =>
    match
      ? { numbers: match.slice(group, group + 2).map(Number), line: lineCounter(text)(match.index) }
      : undefined;
  const exit = EXIT_PAIR.exec(text);
  const both = exit && BOTH.exec(text);
  return both
    ? { entrance: pairOf(both), exit: pairOf(both, 3), countFrom: 0 }
    : { entrance: pairOf(ENTRANCE_PAIR.exec(text)), exit: pairOf(exit), countFrom: 0 };
}

/** As in `#define N 8` or `N = 8`. `name` holds only letters, digits and underscores. */
export function constantIn(code: string, name: string): number | undefined {
  const value = new RegExp(
    String.raw`(?:define ${GAP}${name} |\b${name}${GAP}=)${GAP}(\d{1,9})\b`,
  ).exec(code);
  return value ? Number(value[1]) : undefined;
}
