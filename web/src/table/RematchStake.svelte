<!-- Shows the cards that a rematch would stake, and asks for it with exactly those. -->
<script lang="ts">
  import { ApiError } from '../api/error';
  import type { Match } from '../api/types';
  import { Task } from '../app/async-state.svelte';
  import { t } from '../i18n/index.svelte';
  import type { Game } from '../match/game';
  import { optionsOf } from '../match/options';
  import { ShownStake } from '../match/shown-stake.svelte';
  import type { LiveMatch } from '../transport/live-match.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';

  interface Props {
    title: string;
    live: LiveMatch;
    game: Game;
    match: Match;
    onclose: () => void;
  }

  let { title, live, game, match, onclose }: Props = $props();

  const shown = new ShownStake();
  const asking = new Task();

  async function ask(stake?: string[]): Promise<void> {
    const refusal = await live.command('rematch', { stake });
    if (refusal) throw new ApiError(refusal);
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  {#if game.Stakes}<game.Stakes options={optionsOf(match)} {shown} />{/if}
  <ErrorNotice error={asking.error} />
  <button
    class="button primary big"
    disabled={asking.busy || !shown.isReady(game, optionsOf(match))}
    onclick={() => asking.run(() => shown.send(ask))}
  >
    {t.result.confirmStake}
  </button>
</Dialog>
