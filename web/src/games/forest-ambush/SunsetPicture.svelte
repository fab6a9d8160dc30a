<script lang="ts">
  import tent from './art/tent.svg';
  const sky = $props.id();
</script>

<svg viewBox="0 0 120 64" aria-hidden="true">
  <linearGradient id={sky} x2="0" y2="1">
    <stop stop-color="#5b3f95" />
    <stop offset=".8" stop-color="#ff9658" />
  </linearGradient>
  <rect width="120" height="64" fill="url(#{sky})" />
  <path
    d="M16 12h.1M40 7h.1M86 10h.1M106 18h.1"
    stroke="#fff"
    stroke-width="2"
    stroke-linecap="round"
  />
  <circle cx="44" cy="44" r="16" fill="#ffe07a" />
  <path d="M0 46q30-8 60 2t60-4v20H0Z" fill="#2b2150" />
  <image href={tent} x="72" y="24" width="36" height="36" opacity=".75" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 12px;
  }

  circle {
    animation: set 2.4s ease-out;
  }

  @keyframes set {
    from {
      transform: translateY(-24px);
    }
  }
</style>
