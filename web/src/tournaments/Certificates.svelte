<!-- Certificates to print, one on each sheet: everyone's for the organiser, or the player's own. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import type { Tournament } from '../api/types';
  import trophy from '../art/trophy.svg';
  import { nameOf } from '../clubs/common/members';
  import Printout from '../clubs/common/Printout.svelte';
  import { words as clubs } from '../clubs/common/words';
  import { gameName } from '../games/registry';
  import { languageTag } from '../i18n/index.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import StarRow from '../ui/StarRow.svelte';
  import { hasPlayed, pointsText } from './standings';
  import { words } from './words';

  let { tournament }: { tournament: Tournament } = $props();

  const { standings, organising, ended_at } = $derived(tournament);
  const players = $derived(
    standings.filter(
      (player) =>
        hasPlayed(player) && !player.deleted && (organising || player.user_id === session.userId),
    ),
  );
</script>

<Page title={organising ? words.certificate.all : words.certificate.mine} note={tournament.name}>
  {#if ended_at && players.length > 0}
    {const date = $derived(
      new Date(ended_at).toLocaleDateString(languageTag(), { dateStyle: 'long' }),
    )}
    <button class="button primary big" onclick={() => print()}>
      <Icon name="print" />{clubs.print}
    </button>
    <Printout>
      {#each players as player (player.user_id)}
        {const isPlaced = $derived(player.rank <= 3)}
        <article>
          <div class="pictures">
            <Avatar {player} size={80} />
            {#if isPlaced}<img src={trophy} alt="" width="80" height="80" />{/if}
          </div>
          <p class="title">{words.certificate.title}</p>
          <p>{words.certificate.awarded}</p>
          <h2><bdi>{nameOf(player)}</bdi></h2>
          <p class="place">{isPlaced ? words.place(player.rank) : words.certificate.tookPart}</p>
          <div aria-hidden="true"><StarRow count={3} size={34} /></div>
          <p><strong><bdi>{tournament.name}</bdi></strong></p>
          <p>
            {gameName(tournament.game)} · {words.points(pointsText(player.points))} · {words.players(
              standings.length,
            )}
          </p>
          <div class="foot">
            <p><bdi>{tournament.club_name}</bdi><br />{date}</p>
            <p class="signature">{words.certificate.signature}</p>
          </div>
        </article>
      {/each}
    </Printout>
  {:else}
    <p class="card">{words.certificate.none}</p>
  {/if}
</Page>

<style>
  article {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.55em;
    margin-bottom: 14px;
    padding: 1.8em 1.5em;
    border: 0.5em solid #2a8039;
    border-radius: 1.2em;
    outline: 0.2em dotted #cf8a12;
    outline-offset: -1.1em;
    background: #fff;
    text-align: center;
  }

  .pictures {
    display: flex;
  }

  .pictures :global(img) {
    width: 5em;
    height: 5em;
  }

  .title {
    color: var(--accent-ink);
    font-size: 2.3em;
    font-weight: 700;
    line-height: 1.1;
  }

  h2 {
    font-size: 1.9em;
  }

  .place {
    color: #b32d16;
    font-size: 1.5em;
    font-weight: 600;
  }

  .foot {
    display: flex;
    align-items: flex-end;
    justify-content: space-between;
    gap: 1em;
    width: 100%;
    margin-top: 1.6em;
    color: var(--soft-ink);
    font-size: 0.8em;
    text-align: start;
  }

  .signature {
    flex: 0 0 40%;
    border-top: 1px solid;
    text-align: center;
  }

  @media print {
    article {
      min-height: 245mm;
      margin: 0;
      font-size: 7mm;
      break-inside: avoid;
    }

    article + article {
      break-before: page;
    }
  }
</style>
