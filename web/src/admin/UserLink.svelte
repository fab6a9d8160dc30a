<script lang="ts">
  import { NO_VALUE } from './common/format';
  import { userPath } from './common/url-state';

  interface Props {
    id: string | null;
    nickname: string | null;
    /** What to say when there is no user. */
    absent?: string;
  }

  let { id, nickname, absent = NO_VALUE }: Props = $props();
</script>

{#if id && nickname}
  <a href={userPath(id)}><bdi>{nickname}</bdi></a>
{:else}
  <bdi>{nickname ?? absent}</bdi>
{/if}
