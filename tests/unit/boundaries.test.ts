import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

test.each([
  ['src/maze/x.ts', '../trace', false],
  ['src/panels/maze/x.ts', '../../controls/keys', false],
  ['src/panels/x.ts', '../solvers', false],
  ['src/solvers/x.ts', 'svelte', false],
  ['src/solvers/x.ts', '../trace', true],
])('%s importing %s is allowed: %s', async (filePath, source, isAllowed) => {
  const [{ messages }] = await eslint.lintText(`import '${source}';\n`, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(isAllowed ? [] : ['no-restricted-imports']);
});
