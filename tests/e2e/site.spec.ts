import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { globSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { test, visit, wakeAll } from './figure-page';

const ROUTES = globSync('**/index.html', { cwd: 'dist' }).map(
  (file) => `/${file.replace('index.html', '')}`,
);

for (const route of ROUTES) {
  test(`${route} has its language and no broken link`, async ({ page, request }) => {
    await visit(page, route);
    await wakeAll(page);
    await expect(page.locator('html')).toHaveAttribute(
      'lang',
      route.startsWith('/zh/') ? 'zh-Hans' : 'en',
    );
    const links = await page.locator('a[href]').evaluateAll((all) => all.map(({ href }) => href));
    for (const link of new Set(links)) expect((await request.get(link)).status(), link).toBe(200);
  });

  // The languages share their markup, so for a lesson each theme takes one of them.
  for (const colorScheme of /\/lessons\/./.test(route)
    ? [route.startsWith('/zh/') ? 'dark' : 'light']
    : ['light', 'dark']) {
    test(`${route} meets WCAG 2.2 AA in ${colorScheme}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await visit(page, route);
      const slider = page.locator('astro-island[client=load] [type=range]').first();
      if (await slider.count()) await slider.fill(String((await slider.getAttribute('max')) >> 1));
      const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
      const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
      expect(
        violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]),
      ).toEqual([]);
    });
  }
}

for (const route of ROUTES.filter((route) => /\/lessons\/./.test(route))) {
  test(`${route} keeps to its JavaScript budget`, async ({ page }) => {
    const scripts = [];
    page.on('response', (response) => {
      if (response.url().endsWith('.js')) scripts.push(response.body());
    });
    const kilobytes = async () => {
      await page.waitForLoadState('networkidle');
      const inline = await page.locator('script:not([src])').allTextContents();
      const bodies = [inline.join('\n'), ...(await Promise.all(scripts))];
      return bodies.reduce((total, body) => total + gzipSync(body).length, 0) / 1000;
    };
    // Short, so that no later island is near enough to load.
    await page.setViewportSize({ width: 1280, height: 200 });
    await page.goto(route);
    await page
      .locator('figure')
      .first()
      .evaluate((figure) => figure.scrollIntoView());
    await expect(page.locator('astro-island').first()).not.toHaveAttribute('ssr');
    const first = await kilobytes();
    await wakeAll(page);
    const all = await kilobytes();
    console.log(`${route}: ${first} kB for the first figure, ${all} kB with everything live`);
    expect(scripts.length).toBeGreaterThan(0);
    expect(first).toBeLessThanOrEqual(70);
    expect(all).toBeLessThanOrEqual(100);
  });
}

test('switching language keeps the page', async ({ page }) => {
  await visit(page, '/lessons/recursion/');
  await page.getByRole('link', { name: '中文' }).click();
  await expect(page).toHaveURL('/zh/lessons/recursion/');
  await expect(page.getByRole('status').first()).toContainText('入口');
  await page.getByRole('link', { name: 'English' }).click();
  await expect(page).toHaveURL('/lessons/recursion/');
});

test('the chosen theme outlasts the page', async ({ page }) => {
  const paper = () =>
    page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  await visit(page, '/');
  const light = await paper();
  await page.getByRole('button', { name: 'Switch between light and dark' }).click();
  const dark = await paper();
  await visit(page, '/zh/compare/');
  expect(dark).not.toBe(light);
  expect(await paper()).toBe(dark);
});
