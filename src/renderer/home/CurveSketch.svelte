<svelte:options namespace="svg" />

<g fill="none" stroke-linecap="round" stroke-linejoin="round">
  <path d="M0 5H400M0 48H400M0 92H400M0 135H400" stroke="var(--line)" />
  <path d="M2 128C50 120 50 62 110 44S230 22 310 20S380 22 398 23V135H2Z" fill="var(--series-1)" opacity="0.1" />
  <path d="M2 12C40 20 50 78 120 96S300 116 398 120" stroke="var(--series-2)" stroke-width="2" stroke-dasharray="5 6" />
  <path d="M2 128C50 120 50 62 110 44S230 22 310 20S380 22 398 23" stroke="var(--series-1)" stroke-width="3" />
  <circle cx="310" cy="20" r="6" fill="var(--surface)" stroke="var(--series-1)" stroke-width="3" />
</g>
