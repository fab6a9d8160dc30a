<script lang="ts">
  let { label, checked = $bindable() }: { label: string; checked: boolean } = $props();
</script>

<label>{label}<input type="checkbox" role="switch" bind:checked /></label>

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

  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
