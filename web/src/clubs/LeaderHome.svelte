<!-- The leader's screen: what to do with the class, and who is there. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import { clubPath, tournamentPath } from '../app/routes';
  import school from '../art/school.svg';
  import Presence from '../friends/Presence.svelte';
  import { lookUp } from '../i18n/look-up';
  import TournamentList from '../tournaments/TournamentList.svelte';
  import { words as tournaments } from '../tournaments/words';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import type { ClubView } from './club-view';
  import PersonLabel from './common/PersonLabel.svelte';
  import { words } from './common/words';
  import { newCards } from './new-cards.svelte';

  let { club, members }: ClubView = $props();

  const others = $derived(members.filter(({ user_id }) => user_id !== session.userId));
  const online = $derived(others.filter((member) => member.online).length);
  const unprinted = $derived(newCards.of(club.id).length);
  const tools = $derived([
    { page: 'boards', icon: 'eye', label: words.boards.title },
    { page: 'results', icon: 'star', label: words.report.title },
    { page: 'add', icon: 'plus', label: words.add.title },
    { page: 'cards', icon: 'key', label: words.cards.title },
    { page: 'settings', icon: 'options', label: words.settings.title },
    { page: 'log', icon: 'clock', label: words.log.title },
  ] as const);
</script>

<Page title={club.name} isWide={others.length > 0}>
  {#if others.length === 0}
    <div class="card stack centred">
      <img src={school} alt="" width="112" height="112" />
      <p>{words.club.empty}</p>
      <a class="button primary big" href={clubPath(club.id, 'add')}>
        <Icon name="plus" />{words.add.title}
      </a>
      <p class="soft">{words.club.othersJoin}</p>
    </div>
    <a class="button" href={clubPath(club.id, 'settings')}>
      <Icon name="options" />{words.settings.title}
    </a>
    <TournamentList club={club.id} />
  {:else}
    <div class="columns">
      <div class="stack">
        {#if unprinted > 0}
          <a class="button sunny" href={clubPath(club.id, 'cards')}>
            <Icon name="print" />{words.cards.waiting(unprinted)}
          </a>
        {/if}
        <div class="card stack">
          <a class="button primary big" href={clubPath(club.id, 'seat')}>
            <Icon name="play" />{words.seat.title}
          </a>
          <a class="button" href="{tournamentPath('new')}?club={club.id}">
            <Icon name="trophy" />{tournaments.make.title}
          </a>
          <div class="tools">
            {#each tools as { page, icon, label } (page)}
              <a href={clubPath(club.id, page)}><Icon name={icon} />{label}</a>
            {/each}
          </div>
        </div>
        <TournamentList club={club.id} />
      </div>
      <section class="card list-card">
        <h2>{words.club.online(online, others.length)}</h2>
        <ul>
          {#each others as member (member.user_id)}
            <li>
              <a class="row" href={clubPath(club.id, 'members', member.user_id)}>
                <PersonLabel person={member}><Presence friend={member} /></PersonLabel>
                {#if member.role !== 'pupil'}<span class="state">
                    {lookUp(words.roles, member.role)}
                  </span>{/if}
                <Icon name="forward" size={16} />
              </a>
            </li>
          {/each}
        </ul>
      </section>
    </div>
  {/if}
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 14px;
  }

  @media (min-width: 760px) {
    .columns {
      grid-template-columns: 350px minmax(0, 1fr);
    }
  }

  .tools {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 7px;
  }

  .tools a {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 2px;
    padding: 8px 2px;
    border-radius: 14px;
    background: var(--inset);
    color: inherit;
    font-size: 0.85rem;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
    column-gap: 20px;
  }

  ul li {
    border-top: 2px dotted var(--edge);
  }
</style>
