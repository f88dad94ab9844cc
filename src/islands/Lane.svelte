<!-- One search in the comparison. -->
<script lang="ts">
  import type { CompareMessages } from '../i18n/en/compare';
  import { number } from '../i18n/numbers';
  import MazePanel from '../panels/maze/MazePanel.svelte';
  import WorkPanel from '../panels/WorkPanel.svelte';
  import type { Snapshot, WorkStructure } from '../trace';

  interface Props {
    name: string;
    status: string;
    snapshot: Snapshot;
    work: WorkStructure;
    words: CompareMessages;
  }

  const { name, status, snapshot, work, words }: Props = $props();
  const COUNTS = ['visited', 'probes', 'backtracks', 'peak'] as const;
  const { counts, outcome } = $derived(snapshot);
</script>

<section aria-label={name}>
  <header>
    <h2>{name}</h2>
    <span
      class="status"
      data-tone={outcome ? (outcome.status === 'found' ? 'path' : 'dead-end') : 'marked'}
    >
      {status}
    </span>
  </header>
  <div class="maze"><MazePanel {snapshot} /></div>
  <div class="work"><WorkPanel {snapshot} {work} capacity={6} /></div>
  <dl>
    {#each COUNTS as count (count)}
      <div>
        <dt>{words.counts[count]}</dt>
        <dd>{number(counts[count])}</dd>
      </div>
    {/each}
  </dl>
</section>

<style>
  section {
    display: grid;
    grid-template:
      'header header' auto
      'maze maze' clamp(14rem, 36vh, 22rem)
      'work counts' 11.25rem / minmax(0, 1.4fr) minmax(0, 1fr);
    gap: 0.2rem 1rem;
  }
  header {
    grid-area: header;
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    margin: 0;
    font-size: 1.15rem;
  }
  .status {
    padding: 0.05rem 0.65rem;
    border-radius: 1rem;
    background: var(--tone-soft);
    color: var(--tone-strong);
    font-size: var(--text-small);
    font-weight: 600;
  }
  .maze {
    grid-area: maze;
  }
  .work {
    grid-area: work;
  }
  dl {
    grid-area: counts;
    display: grid;
    margin: 1.625rem 0 0;
  }
  dl div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem;
    border-top: 1px solid var(--line);
  }
  dt {
    color: var(--muted);
    font-size: var(--text-small);
  }
  dd {
    margin: 0;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
  @container figure (width < 46rem) {
    section {
      grid-template:
        'header header' auto
        'maze work' clamp(11.25rem, 40cqw, 16rem)
        'counts counts' auto / minmax(0, 1fr) clamp(7.25rem, 35cqw, 14rem);
      column-gap: 0.75rem;
    }
    dl {
      display: flex;
      justify-content: space-between;
      margin: 0;
    }
    dl div {
      border: 0;
    }
    dt,
    dd {
      font-size: var(--text-tiny);
    }
  }
</style>
