import { codeToTokens } from 'shiki';
import { shownLines } from './tags';
import { CODE_THEME } from './theme';
import type { CodeLine } from './types';

/** Only these are coloured: in a figure, colour is mostly for what the search is doing. */
const CLASSES: Record<string, string> = {
  'var(--code-token-keyword)': 'keyword',
  'var(--code-token-constant)': 'constant',
  'var(--code-token-comment)': 'comment',
};

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** For build time: Shiki is far too large for a page. */
export async function highlightListing(source: string): Promise<CodeLine[]> {
  const lines = shownLines(source);
  const code = lines.map(({ text }) => text).join('\n');
  const { tokens } = await codeToTokens(code, { lang: 'c', theme: CODE_THEME });
  return lines.map(({ tags }, index) => ({
    tags,
    html: tokens[index]
      .map(({ content, color = '' }) =>
        color in CLASSES && /\w/.test(content)
          ? `<span class=${CLASSES[color]}>${escaped(content)}</span>`
          : escaped(content),
      )
      .join(''),
  }));
}
