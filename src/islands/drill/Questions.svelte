<!-- A drill's questions in turn. A right prediction leads straight on to the next. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Locale } from '../../i18n/locales';
  import { MESSAGES } from '../../i18n/messages';
  import { PRACTICE } from '../../i18n/practice';
  import { programOf, type Listings } from '../../listings/programs';
  import { setView, View } from '../../panels/view.svelte';
  import type { DrillRun } from '../../player/drill.svelte';
  import { answerTo } from '../../practice/drill/answer';
  import type { FigureDefinition } from '../definition';
  import { Attempt, setAttempt } from '../exercise/attempt.svelte';
  import Task from '../exercise/Task.svelte';

  const props: {
    run: DrillRun;
    locale: Locale;
    listings: Partial<Listings>;
    onadvance: () => void;
  } = $props();
  const { run, locale, listings, onadvance } = untrack(() => ({ ...props }));
  const { drill: words, exercise } = PRACTICE[locale];
  const { questions } = run;

  function definitionOf(place: number): FigureDefinition {
    const question = questions[place];
    const listing = question.options.variant && listings[programOf(question.options)];
    return {
      ...question,
      id: 'drill',
      label: words.label,
      panels: listing ? ['maze', 'work', 'list', 'code'] : ['maze', 'work'],
      listing,
    };
  }

  const attempt = new Attempt(definitionOf(run.place), exercise, ({ mistake }) => {
    run.mark(mistake ?? 'right');
    if (!mistake && answer) advance();
  });
  attempt.title = words.position(run.place + 1, questions.length);
  attempt.note = { text: words.first, isPraise: false };
  attempt.onward = onward;
  setAttempt(attempt);
  setView(new View(MESSAGES[locale].figure, () => attempt.player.isAnimated));

  const answer = $derived.by(() => {
    const answer = run.question && answerTo(attempt.trace, run.question);
    if (answer?.kind === 'next-cell') return words.answers.nextCell(attempt.named(answer.cell));
    if (answer?.kind === 'return')
      return words.answers.return(attempt.named(answer.caller), answer.value);
    return answer && words.answers.order(answer.cells.map((cell) => attempt.named(cell)).join(' '));
  });

  function advance(): void {
    attempt.note = answer
      ? { text: words.about(run.place + 1, answer), isPraise: attempt.isRight }
      : undefined;
    run.advance();
    if (run.question) attempt.pose(definitionOf(run.place));
    attempt.title = words.position(run.place + 1, questions.length);
    onadvance();
  }
</script>

{#snippet onward()}
  <button class={['button', { primary: attempt.isRight }]} data-onward onclick={advance}>
    {attempt.isRight ? words.next : answer ? words.reveal : words.skip}
  </button>
{/snippet}

<div data-wide="always" class={{ beside: !attempt.definition.listing }}><Task /></div>

<style>
  button {
    justify-self: end;
    font-size: 0.95rem;
  }
  /* Questions differ in height, so they stand where that cannot move the maze. */
  .beside :global(figure) {
    display: grid;
    grid-template: 'panels' 'question' 'footer' / minmax(0, 1fr);
    column-gap: 2rem;
  }
  .beside :global(.panels) {
    grid-area: panels;
  }
  .beside :global(.question) {
    grid-area: question;
    align-content: start;
  }
  .beside :global(.footer) {
    grid-area: footer;
  }
  .beside :global([inert]) {
    display: none;
  }
  .beside :global(.work) {
    flex-basis: clamp(7.25rem, 20cqw, 14rem);
  }
  /* The maze gets the whole width, so that its cells can be tapped. */
  @media (width < 30rem) {
    .beside :global(figure) {
      grid-template:
        'maze maze' auto
        'question work' auto
        'footer footer' auto / minmax(0, 1fr) 7.75rem;
      gap: 0.3rem 0.6rem;
    }
    .beside :global(.panels) {
      --base: 14.5rem;
      display: contents;
    }
    .beside :global(.panels > .maze) {
      grid-area: maze;
    }
    .beside :global(.work) {
      grid-area: work;
    }
    .beside :global(.actions) {
      flex-wrap: wrap;
    }
  }
  @media (width >= 56rem) {
    .beside :global(figure) {
      grid-template: 'panels question' 'footer footer' / minmax(0, 1fr) clamp(17rem, 30%, 24rem);
    }
    .beside :global(.panels) {
      --base: clamp(19rem, 100vh - 22rem, 27rem);
    }
    .beside :global(.question) {
      margin-top: 1.5rem;
      row-gap: 0.9rem;
    }
    .beside :global(.outcome) {
      flex-direction: column;
      align-items: start;
      padding: 0.6rem 0.75rem;
    }
  }
</style>
