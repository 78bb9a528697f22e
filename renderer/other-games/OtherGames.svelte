<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { t } from '../app/i18n.ts';
  import { go } from '../app/navigation.svelte.ts';
  import Icon from '../components/Icon.svelte';

  const COMPANIONS = [
    { screen: 'meccg', emblems: ['Dragon', 'fellowship', 'Gondor'], cloth: '#24465f' },
    { screen: 'sbg', emblems: ['Rohan', 'attack', 'Orc'], cloth: '#6b2a20' },
  ] as const;
</script>

<div class="page">
  <header>
    <h1>{t('otherGames.title')}</h1>
    <p>{t('otherGames.explained')}</p>
  </header>
  {#each COMPANIONS as { screen, emblems, cloth } (screen)}
    <article class="panel">
      <div class="banner" style:--cloth={cloth}>
        {#each emblems as name (name)}<Icon {name} />{/each}
      </div>
      <p class="eyebrow">{t(`otherGames.${screen}.edition`)}</p>
      <h2>
        <button class="plain" onclick={() => go(screen)}>{t(`otherGames.${screen}`)}</button>
      </h2>
      <ul>
        {#each ['first', 'second', 'third'] as const as line (line)}
          <li>{t(`otherGames.${screen}.${line}`)}</li>
        {/each}
      </ul>
      <span class="open" aria-hidden="true">{t('otherGames.open')} <ArrowRight /></span>
    </article>
  {/each}
</div>

<style>
  .page {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-content: start;
    gap: var(--space-5);
    background: radial-gradient(ellipse 60% 50% at 50% 0, var(--accent-soft), transparent);
  }
  header {
    grid-column: 1 / -1;
    text-align: center;
  }
  h1 {
    font-size: 2.8rem;
  }
  header p {
    font: italic 1.2rem/1.5 var(--serif);
  }
  article {
    position: relative;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    padding: 0 var(--space-5) var(--space-4);
    transition: border-color var(--brief);
  }
  article:hover {
    border-color: var(--accent);
  }
  article:has(:focus-visible) {
    outline: 2px solid var(--focus);
    outline-offset: 2px;
  }
  .banner {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-6);
    height: 11rem;
    margin: 0 calc(-1 * var(--space-5)) var(--space-4);
    background: radial-gradient(
      circle,
      color-mix(in oklab, var(--cloth), #f5dfae 22%),
      color-mix(in oklab, var(--cloth), black 45%) 80%
    );
    color: color-mix(in oklab, var(--cloth), #fff0cb 40%);
    font-size: 4rem;
  }
  .banner :global(:nth-child(2)) {
    color: #f3dfae;
    font-size: 7.5rem;
  }
  h2 {
    font-size: 1.9rem;
  }
  button {
    outline: none;
  }
  /* The whole tile is the button. */
  button::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  ul {
    flex: 1;
    margin: var(--space-3) 0;
    padding-left: 1.1em;
    line-height: 1.6;
  }
  li::marker {
    color: var(--accent);
  }
  .open {
    display: flex;
    align-items: center;
    align-self: end;
    gap: 0.3em;
    color: var(--accent);
    font-weight: 600;
  }
</style>
