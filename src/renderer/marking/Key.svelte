<script lang="ts">
  /** Beside a control's own name, a key is only a hint, and is kept out of that name. */
  let { name, hint = true }: { name: string; hint?: boolean } = $props();

  const KEY_SYMBOLS: Record<string, string> = {
    ArrowDown: '↓',
    ArrowUp: '↑',
    ArrowLeft: '←',
    ArrowRight: '→',
    Escape: 'Esc',
  };
</script>

<kbd aria-hidden={hint}>{name.replace(/\w+$/, (key) => KEY_SYMBOLS[key] ?? key)}</kbd>

<style>
  kbd {
    flex: none;
    min-width: 1.15rem;
    padding: 0 0.25rem;
    border: 1px solid color-mix(in srgb, currentColor 35%, transparent);
    border-radius: 4px;
    font: 550 0.6875rem/1.05rem var(--font);
    text-align: center;
  }
</style>
