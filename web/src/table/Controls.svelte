<script lang="ts">
  import type { Command, Match } from '../api/types';
  import { router } from '../app/router.svelte';
  import type { Game } from '../games/types';
  import { t } from '../i18n/index.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Owl from '../ui/Owl.svelte';
  import type { Dealer } from './dealer.svelte';
  import type { LiveMatch } from './live-match.svelte';
  import { isSharedPhone, seatName } from './seats';

  let { live, dealer, game, match }: { live: LiveMatch; dealer: Dealer; game: Game; match: Match } =
    $props();

  const BUTTONS = [
    { command: 'offer_pause', icon: 'pause', word: 'pause' },
    { command: 'offer_undo', icon: 'undo', word: 'undo' },
    { command: 'offer_draw', icon: 'draw', word: 'draw' },
    { command: 'resign', icon: 'flag', word: 'resign' },
  ] as const;

  let confirming: 'resign' | 'offer_draw' | null = $state(null);

  const shared = $derived(isSharedPhone(match));
  const offersHints = $derived(match.hints && match.you !== null);
  const buttons = $derived(
    BUTTONS.filter(({ command }) => match.you !== null && game.commands.includes(command)),
  );

  function press(command: Command): void {
    // On one phone a draw needs no answer, so one stray tap would end the game.
    if (command === 'resign' || (command === 'offer_draw' && shared)) confirming = command;
    else send(command);
  }

  function send(command: Command): void {
    confirming = null;
    void dealer.command(command);
  }
</script>

<div class={['button-row', { crowded: offersHints }]} role="group" aria-label={t.table.controls}>
  {#if offersHints}
    <button
      class="button sunny"
      disabled={match.legal.length === 0}
      onclick={() => dealer.askForHint()}
    >
      <Icon name="bulb" size={18} />{t.table.hint}
    </button>
  {/if}
  {#each buttons as { command, icon, word } (command)}
    <button class="button" disabled={!live.can(command)} onclick={() => press(command)}>
      <Icon name={icon} size={18} />{t.table[word]}
    </button>
  {/each}
  <button class="button" onclick={() => router.openSheet('help')}>
    <Icon name="help" size={18} />{t.home.help}
  </button>
</div>

{#if confirming}
  {const command = $derived(confirming)}
  {const resigning = $derived(command === 'resign')}
  <Dialog
    title={resigning ? t.table.confirmResign : t.table.confirmDraw}
    onclose={() => (confirming = null)}
  >
    {#snippet picture()}<Owl mood={resigning ? 'sad' : 'calm'} size={80} />{/snippet}
    <p>
      {resigning
        ? t.table.resignNote(shared ? seatName(game, match, match.you ?? 0) : null)
        : t.table.drawNote}
    </p>
    <button class="button primary" onclick={() => (confirming = null)}>
      {t.table.keepPlaying}
    </button>
    <button class="button danger" onclick={() => send(command)}>
      {resigning ? t.table.resign : t.table.endInDraw}
    </button>
    {#if resigning && live.can('abort')}
      <button class="button" onclick={() => send('abort')}>{t.table.abort}</button>
    {/if}
  </Dialog>
{/if}

<style>
  .button-row {
    gap: 6px;
  }

  .button-row .button {
    gap: 3px;
    min-height: 44px;
    padding-inline: 2px;
    font-size: 0.9rem;
    white-space: nowrap;
  }

  .crowded .button {
    flex: 1;
    flex-direction: column;
    gap: 0;
    padding: 0;
    font-size: 0.85rem;
  }
</style>
