<!-- The button that asks or accepts, in a row with any others. A child needs the parent's PIN. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { childMode } from '../api/child-mode.svelte';
  import { readPin } from '../parents/pin';
  import PinField from '../parents/PinField.svelte';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { Form } from '../ui/form.svelte';
  import { words } from './words';

  interface Props {
    label: string;
    /** Of the other player. */
    name: string;
    add: (pin?: string) => Promise<void>;
    children?: Snippet;
  }

  let { label, name, add, children }: Props = $props();

  const form = new Form(['pin']);
  let pin = $state('');
</script>

<div class="button-row">
  {#if childMode.isOn}
    <ActionDialog
      {label}
      title={words.askParent}
      isPrimary
      {form}
      required={{ pin }}
      send={() => add(readPin(pin))}
    >
      <p>{words.parentNote(name)}</p>
      <PinField problem={form.problemWith('pin')} bind:value={pin} />
    </ActionDialog>
  {:else}
    <button class="button primary" disabled={form.busy} onclick={() => form.run(() => add())}>
      {label}
    </button>
  {/if}
  {@render children?.()}
</div>
{#if !childMode.isOn}<ErrorNotice error={form.error} />{/if}
