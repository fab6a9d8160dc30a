<!-- The rules of this match in a few words, which open into a sentence for each. -->
<script lang="ts">
  import { t } from '../../i18n/index.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { ruleWords } from './descriptions';
  import type { Rules } from './rules';
  import { words } from './words';

  let { rules }: { rules: Rules } = $props();

  let isOpen = $state(false);
</script>

<button onclick={() => (isOpen = true)}>
  <span class="visually-hidden">{words.table.rules}</span>
  <span class="names">{t.common.list(ruleWords(rules).map(({ name }) => name))}</span>
</button>

{#if isOpen}
  <Dialog title={words.table.rules} onclose={() => (isOpen = false)}>
    {#each ruleWords(rules) as { name, note } (name)}
      <p><strong>{name}</strong><br />{note}</p>
    {/each}
  </Dialog>
{/if}

<style>
  button {
    width: 100%;
    height: 48px;
    padding-inline: 6px;
    border-radius: 14px;
    background: #0004;
    color: #fff;
    font-size: 0.76rem;
    line-height: 1.2;
  }

  .names {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    word-break: keep-all;
  }
</style>
