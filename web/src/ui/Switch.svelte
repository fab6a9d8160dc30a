<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    /** Says what the switch does, or why it is disabled. */
    note?: string;
    disabled?: boolean;
  }

  let { label, checked = $bindable(), note, disabled }: Props = $props();

  const noteId = $props.id();
</script>

<div>
  <label>
    {label}<input
      type="checkbox"
      role="switch"
      aria-describedby={note && noteId}
      {disabled}
      bind:checked
    />
  </label>
  {#if note}<p class="soft" id={noteId}>{note}</p>{/if}
</div>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 40px;
    font-weight: 600;
    cursor: pointer;
  }

  input {
    width: 56px;
    height: 32px;
    border-radius: 16px;
    background: radial-gradient(circle, #fff 11.5px, transparent 12.5px) 0 / 32px no-repeat #857a68;
    appearance: none;
    cursor: inherit;
    transition: background 150ms;
  }

  input:checked {
    background-color: var(--green);
    background-position: 100%;
  }

  input:disabled {
    opacity: 0.35;
    cursor: default;
  }

  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
