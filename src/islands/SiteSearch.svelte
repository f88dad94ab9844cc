<!-- Searches the index that Pagefind writes after the build, in the language of the page. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { SiteMessages } from '../i18n/en/site';

  interface Hit {
    url: string;
    excerpt: string;
    meta: { title: string };
  }
  interface Pagefind {
    search(query: string): Promise<{ results: { data(): Promise<Hit> }[] }>;
  }

  const { words }: { words: SiteMessages['search'] } = $props();
  let query = $state('');
  let hits = $state.raw<Hit[]>([]);
  let status = $state('');

  async function search(): Promise<void> {
    const asked = query;
    // So that Back returns to these results.
    history.replaceState(
      null,
      '',
      asked ? `?${new URLSearchParams({ q: asked })}` : location.pathname,
    );
    try {
      const pagefind: Pagefind = await import(
        /* @vite-ignore */ `${import.meta.env.BASE_URL}pagefind/pagefind.js`
      );
      const { results } = await pagefind.search(asked);
      const found = await Promise.all(results.map((result) => result.data()));
      if (asked === query)
        [hits, status] = [found, asked.trim() && found.length === 0 ? words.none : ''];
    } catch {
      status = words.failed;
    }
  }

  onMount(() => {
    query ||= new URLSearchParams(location.search).get('q') ?? '';
    if (query) void search();
  });
</script>

<label class="field">
  <span>{words.description}</span>
  <!-- svelte-ignore a11y_autofocus (it is all that the page has) -->
  <input type="search" autofocus bind:value={() => query, (text) => ((query = text), search())} />
</label>
<p role="status">{status}</p>
<ol>
  {#each hits as { url, excerpt, meta } (url)}
    <li>
      <a href={url}>{meta.title}</a>
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- the site's own text, escaped by Pagefind -->
      <p>{@html excerpt}</p>
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  a {
    font-weight: 650;
  }
  li p {
    margin: 0 0 1rem;
    color: var(--muted);
    font-size: 1rem;
  }
  li :global(mark) {
    background: var(--thread-soft);
    color: var(--ink);
  }
</style>
