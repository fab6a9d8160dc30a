<!-- Stands in for something that has not loaded: not yet, or not at all. -->
<script lang="ts">
  import { refusalOf } from '../api/error';
  import { refusalText } from '../api/refusal-text';
  import { t } from '../i18n/index.svelte';
  import Owl from './Owl.svelte';

  interface Props {
    error?: unknown;
    /** What to say when the thing does not exist. */
    missing?: string;
    retry?: () => void;
  }

  /** Trying again would end the same way. */
  const LASTING = ['not_found', 'forbidden', 'no_webassembly'];

  let { error, missing, retry }: Props = $props();

  const refusal = $derived(error ? refusalOf(error) : null);
  const isMissing = $derived(refusal?.code === 'not_found');
</script>

{#if refusal}
  <div class="card stack centred">
    <Owl mood="sad" />
    <p role="alert">{isMissing && missing ? missing : refusalText(t, refusal)}</p>
    {#if retry && !LASTING.includes(refusal.code)}
      <button class="button primary" onclick={retry}>{t.common.retry}</button>
    {:else}
      <a class="button primary" href="/">{t.common.home}</a>
    {/if}
  </div>
{:else}
  <div class="loading stack centred" role="status">
    <Owl />
    <p>{t.common.loading}</p>
  </div>
{/if}

<style>
  /* Most loads end before this shows, so nothing flickers. */
  .loading {
    padding: 40px;
    animation: appear 0s 300ms backwards;
  }

  /* What comes after it is about to move, and a tap would land on something else. */
  .loading ~ :global(*) {
    visibility: hidden;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
