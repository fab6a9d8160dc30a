<!-- The user's sessions, which a player knows as the devices that are signed in. -->
<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { Resource, Task } from '../app/async-state.svelte';
  import { formatDateTime } from '../i18n/dates';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import SuccessNotice from '../ui/SuccessNotice.svelte';
  import { deviceName } from './devices';
  import { words } from './words';

  const sessions = new Resource(() =>
    bodyOf(api.GET('/api/v1/me/sessions', { params: { query: { limit: 200 } } })),
  );
  const ending = new Task();
  let successText = $state('');

  const currentFirst = $derived(
    [...(sessions.value?.items ?? [])].sort(
      (one, other) => Number(other.current) - Number(one.current),
    ),
  );

  export function reload(): void {
    sessions.retry();
  }

  /** Without an id, every session but this one. */
  function end(id?: string): Promise<void> {
    return ending.run(async () => {
      successText = '';
      const call = id
        ? api.DELETE('/api/v1/me/sessions/{id}', { params: { path: { id } } })
        : api.DELETE('/api/v1/me/sessions');
      await bodyOf(call).finally(reload);
      successText = words.devices.ended;
    });
  }
</script>

<section class="card list-card" aria-label={words.devices.title}>
  <h2>{words.devices.title}</h2>
  <ul>
    {#each currentFirst as { id, user_agent, last_used_at, current } (id)}
      {const name = $derived(deviceName(user_agent, words.devices))}
      <li class="row">
        <span class="what">
          <bdi class="one-line">{name}</bdi>
          <span class="soft">{words.devices.lastUsed(formatDateTime(last_used_at))}</span>
        </span>
        {#if current}
          <span class="state good">{words.devices.current}</span>
        {:else}
          <button
            class="button"
            data-once
            aria-label={words.devices.endNamed(name)}
            onclick={() => end(id)}
          >
            {words.devices.end}
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  <ErrorNotice error={ending.error ?? sessions.error} />
  <SuccessNotice text={successText} />
  {#if currentFirst.length > 1}
    <button class="button" onclick={() => end()}>{words.devices.endOthers}</button>
  {/if}
</section>
