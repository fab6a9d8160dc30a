<!-- Where a friend code's link leads: whose it is, and the button that asks them. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import { Resource } from '../app/async-state.svelte';
  import { codeIn } from '../app/typed-code';
  import { t } from '../i18n/index.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import { findCodeOwner } from './codes';
  import { FriendList } from './friend-list.svelte';
  import Friendship from './Friendship.svelte';
  import NeedsAccount from './NeedsAccount.svelte';
  import { words } from './words';

  let { code: typed }: { code: string } = $props();

  const code = $derived(codeIn(typed));

  const friends = new FriendList();
  const owner = new Resource(
    async () => session.user && findCodeOwner(code),
    () => session.userId,
  );

  const status = $derived(friends.find(owner.value?.user_id)?.status);
  const isOwn = $derived(owner.value?.user_id === session.userId);
</script>

<Page title={words.addOne}>
  {#if !session.user}
    <NeedsAccount text={words.code.signedOut} />
  {:else if owner.value}
    <div class="card stack centred">
      <Avatar player={owner.value} size={96} />
      <h2><bdi>{owner.value.nickname}</bdi></h2>
      {#if isOwn}
        <p>{words.code.own}</p>
      {:else}
        <Friendship userId={owner.value.user_id} name={owner.value.nickname} {code} {friends} />
      {/if}
      {#if isOwn || status === 'sent'}
        <a class="button primary" href="/" data-replace>{t.common.home}</a>
      {/if}
    </div>
  {:else}
    <LoadStatus error={owner.error} missing={words.code.unknown} retry={() => owner.retry()} />
  {/if}
  {#if !owner.value}
    <!-- A sign-in card's code is as long as a friend code, so Use a code leads here with one. -->
    <a class="button sunny" href="/card#{code}" data-replace>{t.clubs.card}</a>
  {/if}
</Page>
