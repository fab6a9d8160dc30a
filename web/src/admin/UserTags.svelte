<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import type { ManagedUser } from './common/types';
  import { words } from './common/words';

  let { user }: { user: ManagedUser } = $props();
</script>

<span class="inline">
  {#if user.role === 'admin'}
    <span class="tag doubtful">{words.users.admin}</span>
  {:else}
    <span class="tag">{user.guest ? t.account.guest : words.users.player}</span>
  {/if}
  {#if user.pupil}<span class="tag">{words.users.pupil}</span>{/if}
  {#if user.club_maker}<span class="tag">{words.users.clubMaker}</span>{/if}
  {#if user.child_mode}<span class="tag">{t.parents.childMode}</span>{/if}
  {#if user.nickname_locked}<span class="tag">{words.users.nameLocked}</span>{/if}
  {#if user.banned_at}<span class="tag warning">{words.users.banned}</span>{/if}
  {#if user.online}<span class="tag good">{words.users.online}</span>{/if}
</span>
