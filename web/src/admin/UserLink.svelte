<script lang="ts">
  import { userPath } from './common/address';
  import { NOTHING } from './common/format';

  interface Props {
    id: string | null;
    nickname: string | null;
    /** What to say when there is no user. */
    absent?: string;
  }

  let { id, nickname, absent = NOTHING }: Props = $props();
</script>

{#if id && nickname}
  <a href={userPath(id)}><bdi>{nickname}</bdi></a>
{:else}
  <bdi>{nickname ?? absent}</bdi>
{/if}
