<!-- Takes a pasted maze as it is typed, and says how it was read. -->
<script lang="ts">
  import Guesses from '../../controls/Guesses.svelte';
  import { FormatError, readMaze, type Corrections, type Reading } from '../../formats';
  import { wordGuess } from '../../formats/worded-guess';
  import type { Locale } from '../../i18n/locales';
  import { MESSAGES } from '../../i18n/messages';
  import { TEACH } from '../../i18n/teach';

  const { locale, onread }: { locale: Locale; onread: (reading: Reading) => void } = $props();
  const { problems, remarks } = $derived(MESSAGES[locale]);
  const words = $derived(TEACH[locale].own);
  let reading = $state.raw<Reading>();
  let problem = $state<string>();

  let text = '';
  let corrections: Corrections = {};

  function read(wanted: Corrections): void {
    [reading, problem, corrections] = [undefined, undefined, wanted];
    try {
      if (text.trim()) onread((reading = readMaze(text, corrections)));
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
      oninput={({ currentTarget }) => ((text = currentTarget.value), read({}))}></textarea>
  </label>
  <div aria-live="polite">
    {#if problem}<p class="problem">{problem}</p>{/if}
    {#if reading}<Guesses
        guesses={reading.guesses.map((guess) => wordGuess(guess, remarks))}
        oncorrect={(more) => read({ ...corrections, ...more })}
      />{/if}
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
