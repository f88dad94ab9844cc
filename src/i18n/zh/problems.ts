import type { Problems } from '../../formats/problems';
import { MAX_SIDE } from '../../maze';

const ENDS = { entrance: '入口', exit: '出口' };

export const problems: Problems = {
  tooLarge: (rows, cols) => `迷宫大小为 ${rows} × ${cols}，而每边最多只能有 ${MAX_SIDE} 格。`,
  endOutside: (end, position) => `${ENDS[end]} ${position} 在迷宫之外。`,
  badSetting: (name, value) => `“${value}”不是“${name}”的有效取值。`,
  newerVersion: (version) => `该内容以第 ${version} 版格式保存，需要更新版本的 Clew 才能打开。`,
  linkWithoutMaze: () => '链接里没有迷宫，可能被截断了。',
  linkCutOff: () => '链接不完整或已损坏，请完整复制后再试。',
  linkSymbol: (row) => `链接中迷宫的第 ${row} 行含有 0 和 1 以外的字符。`,
  linkRagged: (row, length, expected) =>
    `链接中迷宫的第 ${row} 行有 ${length} 格，而第 1 行有 ${expected} 格。链接可能被截断了。`,
  linkInflates: () => '链接解压后的格数超过了它声明的大小。',
};
