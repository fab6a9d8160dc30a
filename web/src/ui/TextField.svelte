<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { t } from '../i18n/index.svelte';
  import Icon from './Icon.svelte';
  import Notice from './Notice.svelte';

  interface Props extends Pick<HTMLInputAttributes, 'autocomplete' | 'inputmode'> {
    label: string;
    value: string;
    kind?: 'line' | 'secret' | 'paragraph';
    hint?: string;
    problem?: string;
  }

  let { label, value = $bindable(), kind = 'line', hint, problem, ...rest }: Props = $props();

  const id = $props.id();
  let revealed = $state(false);
  let control: HTMLElement | undefined = $state();

  const shared = $derived({
    id,
    class: 'text-input',
    'aria-invalid': Boolean(problem),
    'aria-describedby': problem || hint ? `${id}-note` : undefined,
  });

  $effect(() => {
    if (problem) control?.focus();
  });

  // A secret goes with its field. Otherwise the next person to open the dialog could reveal it.
  onDestroy(() => {
    if (kind === 'secret') value = '';
  });
</script>

<div class="field">
  <label for={id}>{label}</label>
  <div class="control">
    {#if kind === 'paragraph'}
      <textarea {...shared} rows="4" bind:value bind:this={control}></textarea>
    {:else}
      <input
        {...shared}
        {...rest}
        type={kind === 'secret' && !revealed ? 'password' : 'text'}
        autocapitalize="off"
        spellcheck="false"
        bind:value
        bind:this={control}
      />
    {/if}
    {#if kind === 'secret'}
      <button
        type="button"
        class={['button round', { sunny: revealed }]}
        aria-label={t.account.reveal}
        aria-pressed={revealed}
        onclick={() => (revealed = !revealed)}
      >
        <Icon name="eye" />
      </button>
    {/if}
  </div>
  {#if problem}
    <Notice id="{id}-note">{problem}</Notice>
  {:else if hint}
    <p id="{id}-note" class="soft">{hint}</p>
  {/if}
</div>

<style>
  .field {
    display: grid;
    gap: 4px;
    text-align: start;
  }

  label {
    font-weight: 600;
  }

  .control {
    display: flex;
    align-items: start;
    gap: 8px;
  }
</style>
