<!-- A game's options and clock, folded away behind a line that sums them up. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/index.svelte';
  import { optionNames } from '../../match/options';
  import ErrorNotice from '../../ui/ErrorNotice.svelte';
  import Notice from '../../ui/Notice.svelte';
  import UnfoldButton from '../../ui/UnfoldButton.svelte';
  import ClockPicker from '../../widgets/ClockPicker.svelte';
  import OptionFields from '../../widgets/OptionFields.svelte';
  import type { Terms } from './terms.svelte';
  import { timeText } from './time-text';
  import { words } from './words';

  /** `children` are further fields for the fold. */
  let { terms, children }: { terms: Terms; children?: Snippet } = $props();

  let isOpen = $state(false);

  const { game, info } = $derived(terms.loaded.value ?? { game: undefined, info: undefined });
</script>

{#if isOpen}
  {#if game && info}
    <OptionFields {game} {info} options={terms.options} choose={(chosen) => terms.choose(chosen)} />
  {/if}
  {#if terms.hasStakes}<Notice>{t.errors.reasons.trades}</Notice>{/if}
  <ClockPicker offersDays={false} bind:time={() => terms.time, (time) => (terms.time = time)} />
  {@render children?.()}
{:else}
  <div>
    <p class="soft">
      {t.common.list([...(game ? optionNames(game, terms.options) : []), timeText(terms.time)])}
    </p>
    <UnfoldButton onclick={() => (isOpen = true)}>{words.terms.change}</UnfoldButton>
  </div>
{/if}
<ErrorNotice error={terms.loaded.error} />

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
  }
</style>
