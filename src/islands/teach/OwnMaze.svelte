<!-- Takes a pasted maze as it is typed, and says how it was read. -->
<script lang="ts">
  import { FormatError, readMaze, type Reading } from '../../formats';
  import type { Locale } from '../../i18n/locales';
  import { MESSAGES } from '../../i18n/messages';
  import { TEACH } from '../../i18n/teach';

  const { locale, onread }: { locale: Locale; onread: (reading: Reading) => void } = $props();
  const { problems, remarks } = $derived(MESSAGES[locale]);
  const words = $derived(TEACH[locale].own);
  let reading = $state.raw<Reading>();
  let problem = $state<string>();

  function read(text: string): void {
    [reading, problem] = [undefined, undefined];
    try {
      if (text.trim()) onread((reading = readMaze(text)));
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      problem = error.explain(problems);
    }
  }
</script>

<details>
  <summary>{words.summary}</summary>
  <label class="field">
    <span>{words.label}</span>
    <textarea
      class="textbox"
      rows="5"
      wrap="off"
      spellcheck="false"
      oninput={({ currentTarget }) => read(currentTarget.value)}></textarea>
  </label>
  <div aria-live="polite">
    {#if problem}<p class="problem">{problem}</p>{/if}
    {#each reading?.guesses ?? [] as guess, index (index)}<p>{guess.explain(remarks)}</p>{/each}
  </div>
  <p class="note-text">{words.correct}</p>
</details>

<style>
  details {
    flex-basis: 100%;
  }
  summary {
    width: fit-content;
    padding-block: 0.2rem;
    color: var(--link);
    cursor: pointer;
  }
  label,
  p {
    max-width: var(--measure);
    margin: 0.3rem 0 0;
  }
</style>
