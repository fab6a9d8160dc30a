<!-- What the club's leaders have done, the newest first. -->
<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import type { ClubLogLine } from '../api/types';
  import { PagedResource } from '../app/paged-resource.svelte';
  import { formatDateTime } from '../i18n/dates';
  import { t } from '../i18n/index.svelte';
  import { lookUp } from '../i18n/look-up';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import ShowMore from '../ui/ShowMore.svelte';
  import type { ClubView } from './club-view';
  import { words } from './common/words';

  let { club }: ClubView = $props();

  const log = new PagedResource((cursor) => {
    const params = { path: { id: club.id }, query: { cursor } };
    return bodyOf(api.GET('/api/v1/clubs/{id}/log', { params }));
  });

  function describe({ action, name, nickname, detail }: ClubLogLine): string {
    const what = action === 'export' ? lookUp(words.report.tables, detail) : detail;
    const deed = lookUp(words.log.actions, action) ?? words.log.other;
    return [deed, name ?? nickname, what].filter(Boolean).join(' · ');
  }
</script>

<Page title={words.log.title} note={club.name}>
  {#if log.value}
    <div class="card list-card">
      <ul>
        {#each log.value.items as line (line.id)}
          <li class="row">
            <span class="what">
              <span>{describe(line)}</span>
              <span class="soft">
                <bdi>{line.leader ?? t.common.deletedPlayer}</bdi> · {formatDateTime(
                  line.created_at,
                )}
              </span>
            </span>
          </li>
        {/each}
      </ul>
      <ShowMore pages={log} />
    </div>
  {:else}
    <LoadStatus error={log.error} retry={() => log.retry()} />
  {/if}
</Page>
