<script lang="ts">
  import FloatingPreview from '../components/FloatingPreview.svelte';
  import { openedGlossary } from '../glossary/glossary.svelte.ts';
  import { language, t } from './i18n.ts';
  import { go, route } from './navigation.svelte.ts';
  import NavigationBar from './NavigationBar.svelte';
  import { SECTIONS } from './screens.ts';
  import Toasts from './Toasts.svelte';
  import { explain, showFailure } from './toasts.svelte.ts';

  const current = $derived(route());
  const glossary = $derived(openedGlossary());

  $effect(() => {
    document.documentElement.lang = language();
  });
</script>

<svelte:window onunhandledrejection={(event) => showFailure(event.reason)} />

{#if current}
  <div class="app">
    {#if SECTIONS.some(({ screens }) => screens.includes(current.name))}
      <NavigationBar current={current.name} />
    {/if}
    <main>
      <!-- A list of one, so that a screen on its way out keeps its own parameters. -->
      {#each [current] as shown (shown)}
        <svelte:boundary onerror={(error) => reportError(error)}>
          <shown.Screen {...shown.params} />
          {#snippet failed(error)}
            <div class="page">
              <p role="alert">{explain(error)}</p>
              <button onclick={() => go('home')}>{t('nav.home')}</button>
            </div>
          {/snippet}
        </svelte:boundary>
      {/each}
    </main>
  </div>
{/if}
{#if glossary}
  {#await import('../glossary/Glossary.svelte') then { default: Glossary }}<Glossary
      keyword={glossary?.keyword}
    />{/await}
{/if}
<FloatingPreview />
<Toasts />

<style>
  .app {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  main {
    flex: 1;
    min-height: 0;
  }
  p {
    margin-bottom: var(--space-4);
  }
</style>
