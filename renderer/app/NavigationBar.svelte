<script lang="ts">
  import BookOpenText from '@lucide/svelte/icons/book-open-text';
  import Cog from '@lucide/svelte/icons/settings';
  import Icon from '../components/Icon.svelte';
  import { openGlossary } from '../glossary/glossary.svelte.ts';
  import { t } from './i18n.ts';
  import { go } from './navigation.svelte.ts';
  import { SECTIONS, SETTINGS_SCREENS, type ScreenName } from './screens.ts';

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
    <button class="plain tool" title={t('glossary.title')} onclick={() => openGlossary()}>
      <BookOpenText /><span>{t('glossary.title')}</span>
    </button>
    <button
      class="plain tool"
      title={t('settings.title')}
      aria-current={SETTINGS_SCREENS.includes(current) ? 'page' : undefined}
      onclick={() => go('settings')}
    >
      <Cog /><span>{t('settings.title')}</span>
    </button>
  </nav>
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    flex: none;
    height: 3rem;
    padding: 0 var(--space-2) 0 var(--space-4);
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
  .tool {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  .tool:nth-child(1 of .tool) {
    margin-left: auto;
  }
  @media (width < 1180px) {
    button {
      padding: 0 var(--space-2);
    }
    .tool span {
      display: none;
    }
  }
</style>
