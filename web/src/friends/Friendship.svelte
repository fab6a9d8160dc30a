<!-- Where the player stands with another, and the button that makes them friends. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import { friendPath } from '../app/routes';
  import Icon from '../ui/Icon.svelte';
  import SuccessNotice from '../ui/SuccessNotice.svelte';
  import AddButton from './AddButton.svelte';
  import { FriendList } from './friend-list.svelte';
  import { words } from './words';

  interface Props {
    userId: string;
    name: string;
    /** The friend code that led here, if one did. */
    code?: string;
    friends?: FriendList;
  }

  let { userId, name, code, friends = new FriendList() }: Props = $props();

  const status = $derived(friends.find(userId)?.status);
</script>

{#if status === 'friend'}
  <a class="button" href={friendPath(userId)}><Icon name="heart" />{words.areFriends}</a>
{:else if status !== 'sent' && !session.user?.pupil}
  <!-- Also before the list has come, so that nothing moves. Asking twice does no harm. -->
  <AddButton
    label={status === 'received' ? words.acceptRequest : words.add}
    {name}
    add={(pin) => friends.add(userId, { pin, code })}
  />
{/if}
<SuccessNotice text={status === 'sent' ? words.asked(name) : ''} />
