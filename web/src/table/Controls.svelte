<script lang="ts">
  import type { Match } from '../api/types';
  import { router } from '../app/router.svelte';
  import { t } from '../i18n/index.svelte';
  import { tableWords } from '../i18n/table-words';
  import type { Control, Game } from '../match/game';
  import { optionsOf } from '../match/options';
  import { isAlone } from '../match/seats';
  import type { LiveMatch } from '../transport/live-match.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { IconName } from '../ui/icons';
  import type { Confirmable } from './ConfirmDialog.svelte';
  import type { TableController } from './table-controller.svelte';

  interface Props {
    live: LiveMatch;
    controller: TableController;
    game: Game;
    match: Match;
    /** The most buttons that the row can hold on a narrow phone. */
    room: number;
    ask: (question: Confirmable) => void;
  }

  let { live, controller, game, match, room, ask }: Props = $props();

  let showsMore = $state(false);

  const looks: Record<Control, { icon: IconName; label: string }> = $derived({
    hint: { icon: 'bulb', label: game.labels?.(optionsOf(match)).hint ?? tableWords.hint },
    autoplay: { icon: 'robot', label: tableWords.autoplay },
    offer_undo: { icon: 'undo', label: tableWords.undo },
    new_game: { icon: 'plus', label: t.newMatch.title },
    offer_pause: { icon: 'pause', label: tableWords.pause },
    offer_draw: { icon: 'draw', label: tableWords.draw },
    resign: { icon: 'flag', label: tableWords.resign },
    help: { icon: 'help', label: t.home.help },
  });
  const controls = $derived(game.controls.filter(isOffered));
  /** The player's open offer takes the row. A bot answers too quickly for that. */
  const isAsking = $derived(match.commands.includes('withdraw') && !isAlone(match));
  const inRow = $derived.by(() => {
    if (isAsking) return [];
    return controls.length > room ? controls.slice(0, room - 1) : controls;
  });
  const underMore = $derived(controls.slice(inRow.length));
  const isAutoplaying = $derived(match.you !== null && Boolean(match.seats[match.you]?.autoplay));
  const autoplaySwitch = $derived(isAutoplaying ? 'autoplay_off' : 'autoplay_on');

  function isOffered(control: Control): boolean {
    if (match.you === null) return control === 'help';
    // Someone else chose this game, so there is none like it to start.
    if (control === 'new_game') return !match.tournament && !match.in_club;
    return control !== 'hint' || match.hints;
  }

  function isEnabled(control: Control): boolean {
    if (control === 'help') return true;
    if (control === 'hint') return match.legal.length > 0;
    if (control === 'autoplay') return live.can(autoplaySwitch);
    return control === 'new_game' ? !controller.isRestarting : live.can(control);
  }

  function press(control: Control): void {
    showsMore = false;
    if (control === 'help') router.openSheet('help');
    else if (control === 'hint') void controller.askForHint();
    else if (control === 'autoplay') void controller.command(autoplaySwitch);
    else if (control === 'resign' || control === 'new_game' || control === 'offer_draw')
      ask(control);
    else void controller.command(control);
  }
</script>

{#snippet button(control: Control, label = looks[control].label)}
  <button
    class={['button', { sunny: control === 'hint' || (control === 'autoplay' && isAutoplaying) }]}
    aria-pressed={control === 'autoplay' ? isAutoplaying : undefined}
    data-once
    disabled={!isEnabled(control)}
    onclick={() => press(control)}
  >
    <Icon name={looks[control].icon} size={18} />{label}
  </button>
{/snippet}

<div
  class={['button-row', { crowded: controls.length >= room }]}
  role="group"
  aria-label={tableWords.controls}
>
  {#if isAsking}
    <button
      class="button"
      disabled={!live.can('withdraw')}
      onclick={() => controller.command('withdraw')}
    >
      <Icon name="close" size={18} />{tableWords.withdraw}
    </button>
  {/if}
  {#each inRow as control (control)}{@render button(control)}{/each}
  {#if underMore.length > 0}
    <button class="button" onclick={() => (showsMore = true)}>
      <Icon name="more" size={18} />{tableWords.more}
    </button>
  {/if}
</div>

{#if showsMore}
  <Dialog title={tableWords.more} onclose={() => (showsMore = false)}>
    {#each underMore as control (control)}
      <!-- Beside cards, "Draw" alone reads as taking one. -->
      {@render button(control, control === 'offer_draw' ? tableWords.offerDraw : undefined)}
    {/each}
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
    flex-direction: column;
    gap: 0;
    min-width: 44px;
    padding: 0;
    font-size: 0.85rem;
  }
</style>
