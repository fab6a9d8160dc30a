<!-- Text in a box, over a button that copies it and any other buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { TimedValue } from '../app/async-state.svelte';
  import { t } from '../i18n/index.svelte';
  import Icon from './Icon.svelte';

  const COPIED_MS = 3_000;

  interface Props {
    label: string;
    text: string;
    copyLabel: string;
    children?: Snippet;
  }

  let { label, text, copyLabel, children }: Props = $props();

  const copying = new TimedValue<'copied' | 'copyByHand'>();
  let box: HTMLInputElement | undefined = $state();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      copying.show('copied', COPIED_MS);
    } catch {
      // Over plain HTTP there is no clipboard API, but the old command still works.
      box?.select();
      copying.show(document.execCommand('copy') ? 'copied' : 'copyByHand', COPIED_MS);
    }
  }
</script>

<input
  class="text-input"
  readonly
  aria-label={label}
  value={text}
  bind:this={box}
  onfocus={() => box?.select()}
/>
<div class="button-row">
  <button class="button primary" onclick={copy}>
    <Icon name={copying.value === 'copied' ? 'check' : 'copy'} />
    <span aria-live="polite">{copying.value ? t.waiting[copying.value] : copyLabel}</span>
  </button>
  {@render children?.()}
</div>

<style>
  input {
    min-height: 40px;
    padding-block: 4px;
    border-color: transparent;
    font-size: 1rem;
    text-overflow: ellipsis;
  }
</style>
