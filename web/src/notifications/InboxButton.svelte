<!-- The way to the inbox, with the count of what is unread. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import Icon from '../ui/Icon.svelte';
  import { inbox } from './inbox.svelte';

  const { unread } = $derived(inbox);
</script>

<a
  class="button round"
  href="/inbox"
  aria-label={unread ? t.inbox.withUnread(unread) : t.inbox.title}
>
  <Icon name="bell" />
  {#if unread}<span aria-hidden="true">{unread > 9 ? '9+' : unread}</span>{/if}
</a>

<style>
  a {
    position: relative;
  }

  span {
    position: absolute;
    top: -7px;
    right: -7px;
    min-width: 22px;
    padding: 3px 4px;
    border-radius: 11px;
    background: var(--red);
    color: #fff;
    font-size: 0.85rem;
  }
</style>
