<script lang="ts">
  import Icon from '../components/Icon.svelte';
  import { openGlossary } from '../glossary/glossary.svelte.ts';
  import { t } from './i18n.ts';
  import { go } from './navigation.svelte.ts';
  import Preferences from './Preferences.svelte';
  import { SECTIONS, type ScreenName } from './screens.ts';

  let { current }: { current: ScreenName } = $props();
</script>

<header>
  <span class="name"><Icon name="mathom" /> Mathom</span>
  <nav>
    {#each SECTIONS as { label, screens } (label)}
      <button
        class="plain"
        aria-current={screens.includes(current) ? 'page' : undefined}
        onclick={() => go(screens[0])}
      >
        {t(label)}
      </button>
    {/each}
    <button class="plain" onclick={() => openGlossary()}>{t('glossary.title')}</button>
  </nav>
  <Preferences />
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    height: 3rem;
    padding: 0 var(--space-4);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  .name {
    display: flex;
    align-items: center;
    gap: 0.35em;
    margin-right: var(--space-4);
    color: var(--accent);
    font: 700 1.45rem var(--serif);
  }
  nav {
    display: flex;
    flex: 1;
    align-self: stretch;
  }
  button {
    padding: 0 var(--space-3);
    border-block: 2px solid transparent;
    outline-offset: -4px;
    color: var(--text-muted);
    font-weight: 600;
    white-space: nowrap;
  }
  button:hover,
  button[aria-current] {
    color: var(--text);
  }
  button[aria-current] {
    border-bottom-color: var(--accent);
  }
</style>
