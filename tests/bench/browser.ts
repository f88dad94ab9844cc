// Times the built site in Chromium. Usage: npm run build && npm run bench:browser [-- SEED]
import { chromium } from '@playwright/test';
import { preview } from 'astro';
import config from '../../playwright.config';
import { writeLink } from '../../src/formats/link';
import { DEFAULT_SETTINGS } from '../../src/formats/setup';
import { perfectMaze, randomMaze } from '../support/big-mazes';

const seed = Number(process.argv[2] ?? Math.floor(Math.random() * 1e6));
const server = await preview({ server: { port: 4339 }, logLevel: 'error' });
const browser = await chromium.launch(config.use.launchOptions);

const linkTo = (maze, solver) =>
  writeLink({ maze, settings: { ...DEFAULT_SETTINGS, solver }, step: 0 });

// The functions that run in the page are text, since tsx adds helpers of its own to named ones.
const WATCH_TASKS = `
  window.longest = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: 'longtask' });`;

/** Frames a second over 120 frames, with `each` run before every one. */
const frameRate = (page, each = '') =>
  page.evaluate(`(async () => {
    const slider = document.querySelector('figure [type=range]');
    const start = performance.now();
    for (let frame = 0; frame < 120; frame++) {
      ${each};
      await new Promise(requestAnimationFrame);
    }
    return Math.round(120000 / (performance.now() - start));
  })()`);

const scrub = (share) =>
  `slider.value = Math.round(slider.max * (${share})); slider.dispatchEvent(new Event('input', { bubbles: true }))`;

async function measure(path, fragment = '') {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`http://localhost:${server.port}${path}`, { waitUntil: 'networkidle' });
  await page.evaluate(WATCH_TASKS);
  const slider = page.getByRole('slider');
  const lastBefore = await slider.getAttribute('max');
  const start = performance.now();
  if (fragment) {
    await page.evaluate(`location.hash = '${fragment}'`);
    await page.waitForFunction(
      `!['0', '${lastBefore}'].includes(document.querySelector('figure [type=range]').max)`,
    );
  }
  const ready = Math.round(performance.now() - start);
  await page.waitForTimeout(200);
  const longest = await page.evaluate('longest');

  const last = Number(await slider.getAttribute('max'));
  await slider.fill(String(last >> 2));
  const speeds = await page
    .getByLabel('Speed')
    .locator('option')
    .evaluateAll((all) => all.map(({ value }) => Number(value)));
  // As fast as still leaves several seconds to play.
  await page
    .getByLabel('Speed')
    .selectOption(String(speeds.findLast((speed) => speed * 15 < last) ?? 1));
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  const result = {
    steps: last + 1,
    'open and solve ms': fragment ? ready : '',
    'longest task ms': longest || '< 50',
    'play fps': await frameRate(page),
    'scrub fps': await frameRate(page, scrub('0.3 + frame / 240')),
    'jump fps': await frameRate(page, scrub('(frame * 0.618) % 1')),
  };
  await page.close();
  return result;
}

const results = {
  'lesson figure': await measure('/'),
  comparison: await measure('/compare/'),
  'bfs random 31 (SVG)': await measure('/playground/', linkTo(randomMaze(31, seed), 'bfs')),
  'recursive perfect 1023': await measure(
    '/playground/',
    linkTo(perfectMaze(1023, seed), 'recursive'),
  ),
  'bfs random 1023': await measure('/playground/', linkTo(randomMaze(1023, seed), 'bfs')),
  'astar random 1023': await measure('/playground/', linkTo(randomMaze(1023, seed), 'astar')),
  'comparison perfect 1023': await measure(
    '/compare/',
    linkTo(perfectMaze(1023, seed), 'recursive'),
  ),
};
console.log(`seed ${seed}`);
console.table(results);
await browser.close();
await server.stop();
