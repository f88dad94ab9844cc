<!-- One worksheet, or its answers. -->
<script lang="ts">
  import type { WorksheetOrder } from '../../formats/worksheet-link';
  import type { Locale } from '../../i18n/locales';
  import { MESSAGES } from '../../i18n/messages';
  import { fieldsOf, headingsOf, TABLE } from '../../i18n/tabulate';
  import { TEACH } from '../../i18n/teach';
  import { cellName } from '../../maze';
  import PrintedMaze from '../../panels/maze/PrintedMaze.svelte';
  import type { Sheet } from '../../practice/worksheet';
  import PaperTable from './PaperTable.svelte';

  interface Props {
    locale: Locale;
    order: WorksheetOrder;
    sheet: Sheet;
    /** From 1. */
    number: number;
    /** The lines of a blank table. Without them, this is the answer key. */
    lines?: number;
  }

  const { locale, order, sheet, number, lines }: Props = $props();
  const words = $derived(TEACH[locale].worksheets);
  const { figure, settings: labels } = $derived(MESSAGES[locale]);
  const { trace } = $derived(sheet);
  const { maze, traits, directions } = $derived(trace);
  const { solver, corners } = $derived(order.settings);
  const isKey = $derived(lines === undefined);
  const name = $derived(isKey ? words.answers(number) : words.sheet(number));
  const hasDiagonals = $derived(directions.length === 8);
  const named = (cell: number): string => `(${cellName(maze, cell).replace(',', ', ')})`;
</script>

<article class={order.paper} aria-label={name}>
  <header>
    <h2>{order.heading || words.title}</h2>
    <b>{name}</b>
  </header>
  <div class="task">
    <PrintedMaze {maze} label={words.maze} ends={words.ends} trace={isKey ? trace : undefined} />
    <div class="words">
      {#if !isKey}<p class="fill">{words.name}<span></span></p>{/if}
      <p>
        <b>{labels.solvers[solver]}</b> ·
        {words.route(named(maze.entrance), named(maze.exit))}
        {words.order(figure.list(directions.map((direction) => figure.directions[direction])))}
        {hasDiagonals ? words.corners[corners] : ''}
      </p>
      <p>
        {#if isKey}
          {words.legend}
        {:else}
          {words.rules[solver]}
          {traits.work === 'open-set' ? words.estimate(hasDiagonals) : ''}
          {words.spare}
        {/if}
      </p>
      <p class="fill">
        {words.result(traits.keeps === 'every')}
        <span>{isKey ? words.outcome(trace.outcome) : ''}</span>
      </p>
    </div>
  </div>
  <PaperTable
    work={traits.work}
    headings={headingsOf(traits.work, TABLE[locale])}
    rows={isKey ? sheet.rows.map((row) => fieldsOf(row, maze, TABLE[locale])) : []}
    lines={lines ?? sheet.rows.length}
  />
</article>

<style>
  @page a4 {
    size: A4;
    margin: 12mm;
  }
  @page letter {
    size: letter;
    margin: 12mm;
  }
  /* Everything is in em, so that the preview is the printed page, scaled. */
  article {
    color-scheme: light;
    background: var(--card);
    color: var(--ink);
    font-size: 10.5pt;
    line-height: 1.3;
    break-before: page;
  }
  .a4 {
    page: a4;
    --width: 210;
    --height: 297;
    --line-height: 2.05em;
  }
  .letter {
    page: letter;
    --width: 216;
    --height: 279;
    --line-height: 1.8em;
  }
  @media screen {
    article {
      --mm: calc(100cqw / var(--width));
      min-height: calc(var(--height) * var(--mm));
      padding: calc(12 * var(--mm));
      box-shadow:
        0 0 0 1px var(--line),
        var(--shadow);
      font-size: calc(3.7 * var(--mm));
      content-visibility: auto;
      contain-intrinsic-height: auto calc(var(--height) * var(--mm));
    }
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1em;
    border-bottom: 2px solid;
    white-space: nowrap;
  }
  h2 {
    margin: 0 0 0.15em;
    font-size: 1.3em;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .task {
    display: grid;
    grid-template: minmax(18.5em, auto) / 22em minmax(0, 1fr);
    gap: 1em;
    margin-block: 0.6em;
  }
  .task > :global(svg) {
    height: 18.5em;
  }
  .words {
    display: grid;
    align-content: space-between;
    gap: 0.4em;
  }
  p {
    margin: 0;
  }
  .fill {
    display: flex;
    gap: 0.5em;
    margin-top: 0.6em;
  }
  .fill span {
    flex: 1;
    border-bottom: 1px solid;
    font-weight: 650;
  }
</style>
