<!-- A modal card, open for as long as it is rendered. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/index.svelte';
  import Icon from './Icon.svelte';
  import { noteOpen } from './open-dialogs.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    /** A picture above the title, which also centres it. */
    picture?: Snippet;
    children: Snippet;
  }

  let { title, onclose, picture, children }: Props = $props();

  const titleId = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector('h2')?.focus();
    return () => {
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus());
    };
  }
</script>

<dialog
  aria-labelledby={titleId}
  {@attach open}
  {@attach noteOpen}
  {onclose}
  onclick={(event) => event.target === event.currentTarget && onclose()}
>
  <div class={['card stack', { centred: picture }]}>
    <button class="button round" aria-label={t.common.close} onclick={onclose}>
      <Icon name="close" />
    </button>
    <div class="head stack">
      {#if picture}<div class="picture">{@render picture()}</div>{/if}
      <h2 id={titleId} tabindex="-1">{title}</h2>
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: 440px;
    max-width: 100%;
    max-height: 100%;
    margin: auto;
    padding: max(12px, env(safe-area-inset-top)) 12px 16px;
    border: 0;
    background: none;
    color: inherit;
    overscroll-behavior: contain;
  }

  dialog::backdrop {
    background: #10221acc;
  }

  .card {
    position: relative;
    animation: pop-in 260ms ease-out;
  }

  /* Takes no room, and stays in reach while a long card scrolls. */
  .round {
    position: sticky;
    z-index: 2;
    top: 0;
    place-self: flex-start flex-end;
    margin: -6px -6px -50px 0;
  }

  .head {
    margin-top: -12px;
  }

  .picture {
    justify-self: center;
  }

  h2 {
    padding: 3px 44px 3px 0;
    font-size: 1.45rem;
  }

  .centred h2 {
    padding: 0;
    font-size: 1.7rem;
  }

  /* A phone on its side has no room for the picture. */
  @media (max-height: 460px) {
    .picture {
      display: none;
    }

    dialog {
      width: 620px;
      padding-block: 6px 8px;
    }

    .card {
      row-gap: 8px;
      padding-block: 12px;
    }
  }
</style>
