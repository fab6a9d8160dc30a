<!--
  A button whose work is confirmed in a dialog, with fields if it needs any. What is typed there
  belongs to the parent, so closing the dialog by mistake loses nothing but a secret.
-->
<script lang="ts" generics="Field extends string">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/index.svelte';
  import Dialog from './Dialog.svelte';
  import ErrorNotice from './ErrorNotice.svelte';
  import { Form } from './form.svelte';

  interface Props {
    /** On the button that opens the dialog. */
    label: string;
    /** That button's name for a screen reader, where its label says too little. */
    name?: string;
    title?: string;
    confirm?: string;
    isDestructive?: boolean;
    /** Whether this is the screen's main button. */
    isPrimary?: boolean;
    form?: Form<Field>;
    required?: { [Name in Field]?: string };
    send: () => Promise<void>;
    children: Snippet;
  }

  let {
    label,
    name,
    title = name ?? label,
    confirm = label,
    isDestructive = false,
    isPrimary = false,
    form = new Form<Field>([]),
    required = {},
    send,
    children,
  }: Props = $props();

  let isOpen = $state(false);

  function close(): void {
    isOpen = false;
    form.error = null;
  }
</script>

<button
  class={['button', { risky: isDestructive, primary: isPrimary }]}
  aria-label={name}
  onclick={() => (isOpen = true)}
>
  {label}
</button>

{#if isOpen}
  <Dialog {title} onclose={close}>
    <form
      class="stack"
      onsubmit={(event) => form.submit(event, required, () => send().then(close))}
    >
      {@render children()}
      <ErrorNotice error={form.generalError} />
      <div class="button-row">
        <button type="button" class="button" onclick={close}>{t.common.cancel}</button>
        <button class={['button', isDestructive ? 'danger' : 'primary']} disabled={form.busy}>
          {confirm}
        </button>
      </div>
    </form>
  </Dialog>
{/if}

<style>
  .risky {
    color: var(--danger-ink);
  }
</style>
