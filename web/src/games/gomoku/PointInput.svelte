<!-- The aimed point's name, which can also be typed, and the button that places the stone. -->
<script lang="ts">
  import type { DraftInputProps } from '../../match/game';
  import { words } from './words';

  let { draft, setDraft, act }: Omit<DraftInputProps, 'legal' | 'guide'> = $props();

  let box: HTMLInputElement | undefined = $state();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    // So that typing again replaces a refused point. Unfocused, this would raise a phone's keyboard.
    if (document.activeElement === box) box.select();
    void act(draft);
  }

  /** A letter typed anywhere at the table starts a point, with no need to find the box first. */
  function catchLetter({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    const isLetter = /^[a-z]$/i.test(key) && !ctrlKey && !metaKey && !altKey;
    if (!isLetter || document.activeElement === box || document.querySelector('dialog')) return;
    box?.focus();
    box?.select();
  }
</script>

<svelte:window onkeydown={catchLetter} />

<form onsubmit={submit}>
  <input
    bind:this={box}
    bind:value={() => draft, setDraft}
    aria-label={words.entry.label}
    title={words.entry.label}
    placeholder={words.entry.placeholder}
    maxlength="8"
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
    enterkeyhint="go"
    onkeydown={({ key }) => key === 'Escape' && setDraft('')}
  />
  <button class="button primary" disabled={!draft.trim()}>{words.entry.place}</button>
</form>

<style>
  form {
    display: flex;
    flex: none;
    gap: 5px;
  }

  input {
    width: 52px;
    padding: 0;
    border: 1.5px solid var(--faint-ink);
    border-radius: 12px;
    background: var(--paper);
    color: var(--ink);
    /* Any smaller, and iOS zooms in on focus. */
    font-size: 1.05rem;
    font-weight: 600;
    text-align: center;
    text-transform: uppercase;
    outline-offset: 0;
  }

  input::placeholder {
    color: var(--soft-ink);
    font-size: 0.8rem;
    font-weight: 400;
    text-transform: none;
  }

  .button {
    min-width: 68px;
    min-height: 38px;
    margin-bottom: 3px;
    padding-inline: 8px;
    border-radius: 13px;
    font-size: 1rem;
  }

  .button:disabled {
    --rim: var(--edge);
  }
</style>
