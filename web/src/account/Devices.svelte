<!-- The user's sessions, which a player knows as the devices that are signed in. -->
<script lang="ts">
  import { api } from '../api/client';
  import { answerOf } from '../api/error';
  import { Resource, Task } from '../app/tasks.svelte';
  import { formatMoment } from '../i18n/dates';
  import Failure from '../ui/Failure.svelte';
  import Success from '../ui/Success.svelte';
  import { deviceName } from './devices';
  import { words } from './words';

  const sessions = new Resource(() =>
    answerOf(api.GET('/api/v1/me/sessions', { params: { query: { limit: 200 } } })),
  );
  const ending = new Task();
  let news = $state('');

  const currentFirst = $derived(
    sessions.value?.items.toSorted((one, other) => Number(other.current) - Number(one.current)) ??
      [],
  );

  export function reload(): void {
    sessions.retry();
  }

  /** Without an id, every session but this one. */
  function end(id?: string): Promise<void> {
    return ending.run(async () => {
      news = '';
      const call = id
        ? api.DELETE('/api/v1/me/sessions/{id}', { params: { path: { id } } })
        : api.DELETE('/api/v1/me/sessions');
      await answerOf(call).finally(reload);
      news = words.devices.ended;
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
          <span class="soft">{words.devices.lastUsed(formatMoment(last_used_at))}</span>
        </span>
        {#if current}
          <span class="state good">{words.devices.current}</span>
        {:else}
          <button class="button" aria-label={words.devices.endNamed(name)} onclick={() => end(id)}>
            {words.devices.end}
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  <Failure error={ending.error ?? sessions.error} />
  <Success text={news} />
  {#if currentFirst.length > 1}
    <button class="button" onclick={() => end()}>{words.devices.endOthers}</button>
  {/if}
</section>
