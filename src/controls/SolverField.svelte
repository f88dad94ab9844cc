<script lang="ts">
  import type { SettingsMessages } from '../i18n/en/settings';
  import { SOLVER_IDS, type SolverId } from '../solvers';

  interface Props {
    solver: SolverId;
    words: SettingsMessages;
    onchange: (solver: SolverId) => void;
  }

  const { solver, words, onchange }: Props = $props();
</script>

<label class="field">
  <span>{words.solver}</span>
  <select bind:value={() => solver, onchange}>
    {#each SOLVER_IDS as id (id)}<option value={id}>{words.solvers[id]}</option>{/each}
  </select>
</label>
