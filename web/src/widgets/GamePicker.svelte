<!-- Every game in one row, so that none is out of sight. -->
<script lang="ts">
  import { gameIcon, gameName } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import RadioGroup from '../ui/RadioGroup.svelte';
  import { offeredEntries } from './offered-entries';

  interface Props {
    value: string;
    /** Names one more tile, for all games together. Its value is the empty string. */
    all?: string;
  }

  let { value = $bindable(), all }: Props = $props();
</script>

<div>
  <RadioGroup
    legend={t.home.games}
    hidesLegend
    values={[...(all ? [''] : []), ...offeredEntries().map(({ id }) => id)]}
    label={(id) => (id ? gameName(id) : (all ?? ''))}
    bind:value
  >
    {#snippet picture(id)}
      {#if id}<img src={gameIcon(id)} alt="" width="34" height="34" />{/if}
    {/snippet}
  </RadioGroup>
</div>

<style>
  div {
    --inset: var(--paper);
    margin-bottom: -6px;
  }

  div :global(.face) {
    font-size: 0.85rem;
    font-weight: 600;
  }
</style>
