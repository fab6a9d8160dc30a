<!-- A teahouse's paper screen, and the round table. The far figures sit between the two. -->
<script lang="ts"></script>

<div class="wall"></div>
<div class="front"><div class="table"></div></div>

<style>
  .wall,
  .front {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: inherit;
    pointer-events: none;
  }

  .wall {
    background:
      url('./art/lattice.svg') 50% 0 / calc(var(--figure) * 0.45),
      radial-gradient(ellipse at 50% 10%, #ffe9b8, #e9ae66 70%);
  }

  :global([data-theme='dark']) .wall {
    background:
      url('./art/lattice.svg') 50% 0 / calc(var(--figure) * 0.45),
      radial-gradient(ellipse at 50% 10%, #6b4527, #2e1c15 70%);
  }

  .front {
    z-index: 1;
  }

  .front::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 2.5px solid #6b3d1b;
    border-radius: inherit;
  }

  .table {
    --centre: #2a8f64;
    --edge: #14523b;
    position: absolute;
    inset: var(--table-top) var(--table-side) -20px;
    border: calc(var(--figure) * 0.09) solid #a5622b;
    border-radius: 50% 50% 0 0 / var(--table-curve) var(--table-curve) 0 0;
    background:
      url('./art/emblem.svg') 50% 22% / calc(36 * var(--cqmin)) no-repeat,
      radial-gradient(ellipse at 50% 35%, var(--centre), var(--edge) 85%);
    box-shadow:
      0 0 0 2px #43281a,
      inset 0 0 0 2px #43281a,
      inset 0 4px 18px #0007;
  }

  :global([data-theme='dark']) .table {
    --centre: #1d684e;
    --edge: #0f3a2e;
    border-color: #7a4820;
  }
</style>
