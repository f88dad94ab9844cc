// The words that programs print around a path. Lines arrive trimmed, with single spaces.
import type { PrintedCell } from './printout';

const NAMES_A_PATH = /path|route|solution|路径|通路|路线|走法|方案|解/i;
const NAMES_AN_END =
  /\b(?:start|begin|entr|source|end|exit|goal|dest|target|from|reach)|入口|出口|起点|终点|从|到达/i;
const DENIES = new RegExp(
  [
    /\bno (?:\w+ )?(?:path|route|solution|way|exit|answer)/,
    /not (?:be )?(?:found|exist|reach|solv)|n't (?:exist|find|reach)|not find/,
    /unreachable|unsolvable|impossible/,
    /没有?.{0,12}(?:路|解)|无.{0,4}(?:路|解)|无法|不存在|[找走][不]|未找到|不可达/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
);
const BARE_DENIAL = /^(?:-1|no|none|null|false|\[ ?\])[.!]?$/i;
const RETREATS =
  /\b(?:pop(?:ped|ping)?|back(?:track\w*)?|retreat\w*|leav(?:e|ing)|remov\w+|undo|dead.?end)\b|[出退]栈|弹出|回[溯退到]|退[回到]|撤销|死路/i;
const NUMBERING =
  /\b(?:step|move|path|no\.) ?#?\d+(?: ?[:.)]| (?=\D)|$)|第 ?\d+ ?[步条个] ?:?|(?:步骤|路径) ?\d+ ?:|^#?\d+ ?(?::|[.)](?!\d))|^#\d+|^\[\d+\](?! ?\[)/gi;

export const namesAPath = (text: string): boolean => NAMES_A_PATH.test(text);
export const namesAnEnd = (text: string): boolean => NAMES_AN_END.test(text);
export const namesTheBest = (text: string): boolean => /shortest|best|最短|最优/i.test(text);
export const isHeading = (text: string): boolean => namesAPath(text) || text.endsWith(':');
export const deniesInWords = (text: string): boolean => DENIES.test(text);
export const denies = (text: string): boolean => deniesInWords(text) || BARE_DENIAL.test(text);
export const hasContent = (text: string): boolean => /[\p{L}\d]/u.test(text);

export function retreatIn(text: string): PrintedCell['retreat'] {
  if (!RETREATS.test(text)) return undefined;
  return /\bto\b|[到至]|退回/i.test(text) ? 'to' : 'from';
}

/** Without "Step 3:", "第3步", "3." and the like. */
export const unnumbered = (text: string): string => text.replace(NUMBERING, ' ').trim();

/** What follows the last colon, unless something that `isData` would be lost between two colons. */
export function unlabelled(text: string, isData: (piece: string) => boolean): string {
  const pieces = text.split(':');
  return pieces.slice(1, -1).some(isData) ? text : pieces[pieces.length - 1];
}
