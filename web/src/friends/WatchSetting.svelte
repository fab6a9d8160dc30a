<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { Resource, Task } from '../app/async-state.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Switch from '../ui/Switch.svelte';
  import { words } from './words';

  const ROUTE = '/api/v1/me/friend-settings';

  const settings = new Resource(() => bodyOf(api.GET(ROUTE)));
  const saving = new Task();
  /** What the switch shows until the server has answered. */
  let wanted: boolean | undefined = $state();

  async function save(friends_may_watch: boolean): Promise<void> {
    wanted = friends_may_watch;
    await saving.run(async () => {
      settings.value = await bodyOf(api.PUT(ROUTE, { body: { friends_may_watch } }));
    });
    wanted = undefined;
    // A request that had no answer may have worked.
    if (saving.error) settings.retry();
  }
</script>

<div class="card stack">
  <Switch
    label={words.mayWatch}
    note={words.mayWatchNote}
    disabled={!settings.value || saving.busy}
    bind:checked={() => wanted ?? settings.value?.friends_may_watch ?? false, save}
  />
  <ErrorNotice error={saving.error ?? settings.error} />
</div>
