<!-- What the maze reader guessed, each with its corrections. -->
<script lang="ts">
  import type { Corrections } from '../formats/reading';
  import type { WordedGuess } from '../formats/worded-guess';

  interface Props {
    guesses: WordedGuess[];
    oncorrect: (corrections: Corrections) => void;
  }

  const { guesses, oncorrect }: Props = $props();
</script>

<ul>
  {#each guesses as guess, index (index)}
    <li>
      {guess.text}
      {#each guess.fixes as fix, place (place)}
        <button class="button" onclick={() => oncorrect(fix.corrections)}>
          {fix.label}
        </button>
      {/each}
    </li>
  {/each}
</ul>

<style>
  ul {
    flex: 1;
    margin: 0;
    padding-left: 1.1rem;
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }
  .button {
    min-height: 1.6rem;
    margin: 0.15rem 0.3rem 0.15rem 0;
    padding-inline: 0.5rem;
    color: var(--link);
  }
</style>
