<script lang="ts">
  import { session } from '../api/session.svelte';
  import { friendPath } from '../app/routes';
  import picture from '../art/friend.svg';
  import ChallengeButton from '../challenges/ChallengeButton.svelte';
  import { words as challenges } from '../challenges/words';
  import { FriendList } from '../friends/friend-list.svelte';
  import NeedsAccount from '../friends/NeedsAccount.svelte';
  import Presence from '../friends/Presence.svelte';
  import Requests from '../friends/Requests.svelte';
  import SentRequests from '../friends/SentRequests.svelte';
  import WatchSetting from '../friends/WatchSetting.svelte';
  import { words } from '../friends/words';
  import { t } from '../i18n/index.svelte';
  import { inbox } from '../notifications/inbox.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Icon from '../ui/Icon.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import { PRESENCE_REFRESH_MS, watchPath } from './friend-presence';

  const list = new FriendList();
  list.refreshEvery(PRESENCE_REFRESH_MS);

  const friends = $derived(list.withStatus('friend'));

  $effect(() => inbox.markRead(({ kind }) => kind.startsWith('friend_')));
</script>

<Page title={t.friends.title}>
  {#if !session.user}
    <NeedsAccount text={words.signedOut} />
  {:else if !list.value}
    <LoadStatus error={list.error} retry={() => list.retry()} />
  {:else}
    <Requests friends={list} />
    {#if friends.length > 0}
      <ul class="card list-card" aria-label={words.mine}>
        {#each friends as friend (friend.user_id)}
          {const watch = $derived(watchPath(friend))}
          <li class="row">
            <a class="row what" href={friendPath(friend.user_id)}>
              <Avatar player={friend} size={40} />
              <span class="what">
                <bdi class="one-line">{friend.nickname}</bdi><Presence {friend} />
              </span>
              <Icon name="forward" size={16} />
            </a>
            {#if watch}
              <a class="button sunny" href={watch}>{words.watch}</a>
            {:else}
              <ChallengeButton friendId={friend.user_id} label={challenges.play} />
            {/if}
          </li>
        {/each}
      </ul>
      <a class="button sunny" href="/add-friend"><Icon name="plus" />{words.addOne}</a>
    {:else}
      <div class="card stack centred">
        <img src={picture} alt="" width="96" height="96" />
        <p>{words.none}</p>
        <a class={['button', { 'primary big': list.value.length === 0 }]} href="/add-friend">
          <Icon name="plus" />{words.addOne}
        </a>
      </div>
    {/if}
    <SentRequests friends={list} />
    {#if friends.length > 0}<WatchSetting />{/if}
  {/if}
</Page>

<style>
  ul {
    gap: 0;
    padding-block: 4px;
  }

  a.what {
    display: flex;
    padding: 0;
  }
</style>
