<script lang="ts">
  import { untrack } from 'svelte';
  import type { ExerciseMessages } from '../../i18n/en/exercise';
  import type { FigureMessages } from '../../i18n/en/figure';
  import { setView, View } from '../../panels/view.svelte';
  import type { Task } from '../../practice/verdict';
  import type { FigureDefinition } from '../definition';
  import { Attempt, setAttempt } from './attempt.svelte';
  import Build from './Build.svelte';
  import FaultyLine from './FaultyLine.svelte';
  import NextCell from './NextCell.svelte';
  import Order from './Order.svelte';
  import Return from './Return.svelte';

  const props: {
    definition: FigureDefinition;
    task: Task;
    messages: FigureMessages;
    words: ExerciseMessages;
  } = $props();
  const { definition, task, messages, words } = untrack(() => ({ ...props }));
  const attempt = setAttempt(new Attempt(definition, words));
  setView(new View(messages, () => attempt.player.isAnimated));
</script>

{#if task.kind === 'next-cell'}
  <NextCell />
{:else if task.kind === 'return'}
  <Return />
{:else if task.kind === 'order'}
  <Order until={task.until} />
{:else if task.kind === 'faulty-line'}
  <FaultyLine />
{:else}
  <Build goal={task} />
{/if}
