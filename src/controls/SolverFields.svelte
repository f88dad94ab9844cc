<!-- The solver, and its variants and bug switches. -->
<script lang="ts">
  import type { Settings } from '../formats/setup';
  import type { SettingsMessages } from '../i18n/en/settings';
  import { isBug, SOLVER_IDS, VARIANT_IDS, VARIANTS, type Variant } from '../solvers';

  interface Props {
    settings: Settings;
    words: SettingsMessages;
    onchange: (change: Partial<Settings>) => void;
  }

  const { settings, words, onchange }: Props = $props();

  /** A variant brings its solver with it. */
  function choose(variant: Variant | ''): void {
    onchange(variant ? { variant, solver: VARIANTS[variant].solver } : { variant: undefined });
  }
</script>

{#snippet options(variants: Variant[])}
  {#each variants as variant (variant)}<option value={variant}>
      {words.variants[variant]}
    </option>{/each}
{/snippet}

<label class="field">
  <span>{words.solver}</span>
  <select bind:value={() => settings.solver, (solver) => onchange({ solver, variant: undefined })}>
    {#each SOLVER_IDS as solver (solver)}<option value={solver}>
        {words.solvers[solver]}
      </option>{/each}
  </select>
</label>
<label class="field">
  <span>{words.variant}</span>
  <select bind:value={() => settings.variant ?? '', choose}>
    <option value="">{words.asWritten}</option>
    {@render options(VARIANT_IDS.filter((variant) => !isBug(variant)))}
    <optgroup label={words.bugs}>{@render options(VARIANT_IDS.filter(isBug))}</optgroup>
  </select>
</label>
