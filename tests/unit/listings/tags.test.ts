import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/formats/languages';
import { fileOf, programOf } from '../../../src/listings/programs';
import { parseLine, shownLines } from '../../../src/listings/tags';
import { isBug } from '../../../src/solvers';
import { EVERY_PROGRAM } from '../../support/mazes';

test('annotations come off a line and leave its code alone', async () => {
  const name = fc.stringMatching(/^[a-z][a-z-]{0,8}$/);
  const code = fc.stringMatching(/^ {0,4}[a-z(][a-z0-9 ()=<>+*;-]{0,20}[;:{]$/);
  await fc.assert(
    fc.property(
      code,
      fc.constantFrom('//', '#'),
      fc.array(name, { minLength: 1 }),
      name,
      (text, comment, tags, bug) => {
        const notes = `${comment} @${tags.join(' @')}`;
        expect(parseLine(text)).toEqual({ text, tags: [] });
        expect(parseLine(`${text} ${notes} -${bug}`)).toEqual({ text, tags, removedBy: bug });
        const added = `${text.replace(/^ */, `$&${comment} +${bug} `)} ${notes}`;
        expect(parseLine(added)).toEqual({ text, tags, addedBy: bug });
      },
    ),
  );
});

test.each(EVERY_PROGRAM.filter(({ variant }) => isBug(variant)))(
  '$variant edits one statement',
  (options) => {
    for (const language of LANGUAGES) {
      const lines = shownLines(
        readFileSync(
          `content/listings/${language}/${fileOf(programOf(options), language)}`,
          'utf8',
        ),
      );
      // Python puts the body of an `if` on a line of its own.
      const removed = lines.filter(
        ({ removedBy, text }) => removedBy === options.variant && !text.endsWith(':'),
      );
      expect(removed).toHaveLength(1);
      expect(lines.filter(({ addedBy }) => addedBy === options.variant).length).toBeLessThanOrEqual(
        1,
      );
    }
  },
);
