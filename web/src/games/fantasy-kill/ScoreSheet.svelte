<!-- The scores, and the cards that changed hands. -->
<script lang="ts">
  import { t } from '../../i18n/index.svelte';
  import type { ScoreSheetProps } from '../../match/game';
  import Scores from '../../match/Scores.svelte';
  import { seatName } from '../../match/seats';
  import { cardName, findCard } from './catalogue.svelte';
  import CollectionLinks from './CollectionLinks.svelte';
  import Hand from './Hand.svelte';
  import type { Card, View } from './model';
  import { COLLECTOR_PATH } from './paths';
  import { words } from './words';

  let { game, match, view, result }: ScoreSheetProps<View> = $props();

  const isPrizeByClock = $derived(
    match.last?.by === 'clock' && match.last.action.startsWith('take:'),
  );

  function titleOf(seat: number): string {
    if (match.you === null) return words.result.wonBy(seatName(game, match, seat));
    return seat === match.you ? words.result.won : words.result.lost;
  }

  function nameOf({ id }: Card, winner: number): string {
    const isKept = match.you !== null && winner !== match.you && findCard(id)?.starter;
    return isKept ? `${cardName(id)} (${words.result.copied})` : cardName(id);
  }
</script>

<Scores {game} {match} {result} />
{#each view.won ?? [] as cards, seat (seat)}
  {#if cards.length > 0}
    <p><strong>{titleOf(seat)}</strong> {t.common.list(cards.map((card) => nameOf(card, seat)))}</p>
    <Hand label={titleOf(seat)} {cards} />
  {/if}
{/each}
{#if isPrizeByClock}<p>{words.result.prizeByClock}</p>{/if}
{#if view.won?.flat().length === 0}<p>{words.result.noTrade}</p>{/if}
{#if match.you !== null}
  {#if view.won}
    <CollectionLinks />
  {:else}
    <a href={COLLECTOR_PATH}>{words.result.tip}</a>
  {/if}
{/if}
