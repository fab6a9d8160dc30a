<!-- A list to tick people in. `chosen` keeps the order of the ticks. -->
<script lang="ts">
  import type { ClubMember } from '../../api/types';
  import Presence from '../../friends/Presence.svelte';
  import type { Person } from './members';
  import PersonLabel from './PersonLabel.svelte';
  import { words } from './words';

  interface Props {
    people: (Person | ClubMember)[];
    chosen: string[];
    offersAll?: boolean;
  }

  let { people, chosen = $bindable(), offersAll = false }: Props = $props();

  const hasAll = $derived(people.every(({ user_id }) => chosen.includes(user_id)));

  function tick(id: string, isTicked: boolean): void {
    const others = chosen.filter((other) => other !== id);
    chosen = isTicked ? [...others, id] : others;
  }
</script>

{#if offersAll && people.length > 1}
  <button
    type="button"
    class="button"
    onclick={() => (chosen = hasAll ? [] : people.map(({ user_id }) => user_id))}
  >
    {hasAll ? words.tickNone : words.tickAll}
  </button>
{/if}
<ul class="list-card">
  {#each people as person (person.user_id)}
    <li>
      <label class="row">
        {#if 'online' in person}
          <PersonLabel {person}><Presence friend={person} /></PersonLabel>
        {:else}
          <PersonLabel {person} />
        {/if}
        <input
          type="checkbox"
          checked={chosen.includes(person.user_id)}
          onchange={({ currentTarget }) => tick(person.user_id, currentTarget.checked)}
        />
      </label>
    </li>
  {:else}
    <li class="soft">{words.nobody}</li>
  {/each}
</ul>

<style>
  ul {
    gap: 0;
    max-height: 46vh;
    padding: 0 4px;
    overflow-y: auto;
  }

  label {
    cursor: pointer;
  }

  input {
    width: 26px;
    height: 26px;
    accent-color: var(--green);
  }
</style>
