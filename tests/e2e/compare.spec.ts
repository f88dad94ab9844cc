import { expect } from '@playwright/test';
import { FigureOnPage, test, visit } from './figure-page';

const lane = (page, name) => new FigureOnPage(page.getByRole('region', { name }));

test('three searches run under one set of controls, with live counts', async ({ page }) => {
  await visit(page, '/compare/');
  const stage = new FigureOnPage(page.getByRole('figure'));
  const [recursive, stack, bfs] = ['Recursion', 'Explicit stack', 'Breadth-first'].map((name) =>
    lane(page, name),
  );
  await stage.seek(20);
  expect(await stack.knight()).toBe(await recursive.knight());
  expect(await stack.cells('thread')).toBe(await recursive.cells('thread'));
  expect(await bfs.cells('frontier')).not.toBe('');
  for (const [each, panel] of [
    [recursive, 'Call stack'],
    [stack, 'Stack'],
    [bfs, 'Queue'],
  ]) {
    await expect(each.entries(panel).first()).toBeVisible();
    await expect(each.root.getByRole('definition').first()).toHaveText('20');
  }
  await stage.button('Last step').click();
  await expect(recursive.root).toContainText('20 moves');
  await expect(stack.root).toContainText('20 moves');
  await expect(bfs.root).toContainText('12 moves');
});
