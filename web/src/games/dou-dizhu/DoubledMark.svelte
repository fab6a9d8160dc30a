<script lang="ts">
  import { words } from './words';
</script>

<span role="img" aria-label={words.table.doubled}>×2</span>

<style>
  span {
    display: block;
    flex: none;
    padding: 0 0.35em;
    border: 2px solid #ffc53d;
    border-radius: 1em;
    background: #7a2fa8;
    color: #fff;
    font-weight: 700;
    line-height: 1.1;
    white-space: nowrap;
    animation: pop-in 300ms;
  }
</style>
