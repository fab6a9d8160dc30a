<!-- A tournament's own page, for its players, its organiser and anyone who looks on. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import type { Tournament } from '../api/types';
  import { Resource } from '../app/async-state.svelte';
  import { tournamentPath } from '../app/routes';
  import trophy from '../art/trophy.svg';
  import { timeText } from '../clubs/common/time-text';
  import { words as clubs } from '../clubs/common/words';
  import { loadGame } from '../games/registry';
  import { optionNames, optionsOf } from '../match/options';
  import CopyLink from '../ui/CopyLink.svelte';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import QrPicture from '../ui/QrPicture.svelte';
  import Entry from './Entry.svelte';
  import Organising from './Organising.svelte';
  import Podium from './Podium.svelte';
  import { hasPlayed } from './standings';
  import StandingsList from './StandingsList.svelte';
  import { termsText } from './status-text';
  import StatusLine from './StatusLine.svelte';
  import type { TournamentFeed } from './tournament-feed.svelte';
  import { words } from './words';

  let { tournament, feed }: { tournament: Tournament; feed: TournamentFeed } = $props();

  const { id, status, standings, organising } = $derived(tournament);
  const game = new Resource(
    () => loadGame(tournament.game),
    () => tournament.game,
  );
  const rules = $derived(game.value ? optionNames(game.value, optionsOf(tournament)) : []);
  const link = $derived(location.origin + tournamentPath(id));
  const played = $derived(standings.filter(hasPlayed));
  const own = $derived(played.find(({ user_id }) => user_id === session.userId));
</script>

<Page title={tournament.name} note={tournament.club_name ?? undefined}>
  <section class="card stack">
    <div class="head">
      <img src={trophy} alt="" width="52" height="52" />
      <div>
        <h2><StatusLine {tournament} /></h2>
        <p class="soft">{[termsText(tournament), ...rules, timeText(tournament)].join(' · ')}</p>
      </div>
    </div>
    {#if status !== 'finished'}
      {#if organising}<Organising {tournament} {feed} />{/if}
      <Entry {tournament} {feed} />
    {:else if played.length > 0}
      <Podium {standings} showsNames />
      {#if own}<p class="centred">
          <strong>{words.certificate.among(words.place(own.rank), standings.length)}</strong>
        </p>{/if}
      {#if own || organising}
        <a class="button primary big" href={tournamentPath(id, 'certificates')}>
          <Icon name="print" />{organising ? words.certificate.all : words.certificate.mine}
        </a>
      {/if}
    {/if}
  </section>
  {#if organising || status === 'running'}
    <div class="button-row">
      {#if organising}<a class="button" href={tournamentPath(id, 'projector')}>
          {words.projector.title}
        </a>{/if}
      {#if status === 'running'}
        <a class="button" href={tournamentPath(id, 'boards')}>
          <Icon name="eye" />{clubs.boards.title}
        </a>
      {/if}
    </div>
  {/if}
  {#if organising && !tournament.club && tournament.entry_open}
    <div class="card stack centred">
      <p>{words.share.note}</p>
      <QrPicture {link} label={words.share.qr} />
      <CopyLink label={words.share.link} {link} />
    </div>
  {/if}
  <StandingsList {tournament} />
</Page>

<style>
  .head {
    display: flex;
    align-items: center;
    gap: 12px;
  }
</style>
