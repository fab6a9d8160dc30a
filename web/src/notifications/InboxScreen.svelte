<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { session } from '../api/session.svelte';
  import type { Notification, NotificationPage } from '../api/types';
  import { PagedResource } from '../app/paged-resource.svelte';
  import { findGame, gameName } from '../games/registry';
  import { formatDateTime } from '../i18n/dates';
  import { t } from '../i18n/index.svelte';
  import { lookUp } from '../i18n/look-up';
  import Avatar from '../ui/Avatar.svelte';
  import Icon from '../ui/Icon.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Owl from '../ui/Owl.svelte';
  import Page from '../ui/Page.svelte';
  import ShowMore from '../ui/ShowMore.svelte';
  import SignInLinks from '../ui/SignInLinks.svelte';
  import { inbox, listNotifications, raisesBanner } from './inbox.svelte';
  import { notificationPath } from './notification-path';
  import { reloadOnNews } from './reload-on-news.svelte';
  import { words } from './words';

  const list = new PagedResource(load, () => session.userId);
  reloadOnNews(list);

  /** These keep their mark while the screen is open, although opening it has read them. */
  const fresh = new SvelteSet<number>();
  let isHidden = $state(document.hidden);

  $effect(() => {
    const unread = list.value?.items.filter(({ read }) => !read) ?? [];
    const newest = list.value?.items[0];
    if (!newest || !list.value?.unread || isHidden) return;
    untrack(() => {
      for (const { id } of unread) fresh.add(id);
    });
    inbox.markReadUpTo(newest.id);
  });

  async function load(cursor?: string): Promise<NotificationPage> {
    return session.user ? listNotifications(cursor) : { items: [], next: null, unread: 0 };
  }

  function headline(notification: Notification): string {
    const name = notification.nickname ?? t.common.deletedPlayer;
    if (raisesBanner(notification)) return t.calls[notification.kind](name);
    return lookUp(words.kinds, notification.kind)?.(name) ?? t.calls.other;
  }

  function detail({ game, kind, nickname }: Notification): string {
    const isNamed = kind.startsWith('challenge') || kind.startsWith('friend');
    return [game && gameName(game), !isNamed && nickname].filter(Boolean).join(' · ');
  }
</script>

<svelte:document onvisibilitychange={() => (isHidden = document.hidden)} />

<Page title={t.inbox.title}>
  {#if session.user && !session.user.pupil}
    <a class="button" href="/notifications"><Icon name="bell" />{words.push.open}</a>
  {/if}
  {#if !list.value}
    <LoadStatus error={list.error} retry={() => list.retry()} />
  {:else if list.value.items.length === 0}
    <div class="card stack centred">
      <Owl mood="asleep" />
      <p>{words.empty}</p>
      {#if !session.user}<SignInLinks />{/if}
    </div>
  {:else}
    <div class="card list-card">
      <ul>
        {#each list.value.items as notification (notification.id)}
          {const icon = $derived(findGame(notification.game ?? '')?.icon)}
          <li>
            <a class="row" href={notificationPath(notification)}>
              {#if icon}
                <img src={icon} alt="" width="36" height="36" />
              {:else}
                <Avatar player={notification} size={36} />
              {/if}
              <span class="what">
                <span>{headline(notification)}</span>
                <span class="one-line soft">{detail(notification)}</span>
                <span class="soft">{formatDateTime(notification.created_at)}</span>
              </span>
              {#if fresh.has(notification.id)}<span class="state good">{words.fresh}</span>{/if}
              <Icon name="forward" size={16} />
            </a>
          </li>
        {/each}
      </ul>
      <ShowMore pages={list} />
    </div>
  {/if}
</Page>
