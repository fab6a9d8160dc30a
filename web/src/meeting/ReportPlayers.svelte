<!-- Block and Report for the other people in a match, on a screen where no seat can be tapped. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import type { SeatSummary } from '../api/types';
  import { t } from '../i18n/index.svelte';
  import { playerName } from '../match/seats';
  import Avatar from '../ui/Avatar.svelte';
  import Icon from '../ui/Icon.svelte';
  import BlockAndReport from './BlockAndReport.svelte';
  import { otherPeople } from './players';

  /** `match` is named in a report, if the reporter can see that match. */
  let { seats, match }: { seats: SeatSummary[]; match?: string } = $props();

  let isOpen = $state(false);

  const others = $derived(otherPeople(seats, session.userId));
</script>

{#if others.length > 0}
  <button class="soft" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
    <Icon name="flag" size={16} />
    <span>{t.common.blockOrReport(t.common.list(others.map(playerName)))}</span>
  </button>
  {#each isOpen ? others : [] as player (player.user_id)}
    <section class="card stack" aria-label={player.nickname}>
      <p><Avatar {player} size={30} /><bdi>{player.nickname}</bdi></p>
      <BlockAndReport userId={player.user_id} {match} />
    </section>
  {/each}
{/if}

<style>
  button,
  p {
    display: flex;
    align-items: center;
    gap: 6px;
    font-weight: 500;
  }

  button {
    justify-self: center;
    min-height: 40px;
    padding-inline: 12px;
    border-radius: 12px;
    background: var(--paper);
  }
</style>
