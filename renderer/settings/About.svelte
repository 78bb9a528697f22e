<script lang="ts">
  import icon from '../../assets/icon.svg';
  import { call } from '../app/api.ts';
  import { t } from '../app/i18n.ts';

  const CREDITS = {
    data: [
      ['dragncards', 'DragnCards', 'github.com/seastan/dragncards-lotrlcg-plugin'],
      ['ringsdb', 'RingsDB', 'ringsdb.com'],
      ['beorn', 'Hall of Beorn', 'hallofbeorn.com'],
      ['elrond', 'Council of Elrond', 'github.com/council-of-elrond-meccg'],
      ['eremanth', 'Amàndil Eremanth', ''],
    ],
    craft: [
      ['alegreya', 'Alegreya', ''],
      ['sourceSans', 'Source Sans 3', ''],
      ['gameIcons', 'game-icons.net', ''],
      ['lucide', 'Lucide', 'lucide.dev'],
      ['software', 'Electron, Svelte, SQLite', ''],
    ],
  } as const;
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="page" tabindex="0">
  <header>
    <h1><img src={icon} alt="" /> Mathom</h1>
    <p class="tagline">{t('about.tagline')}</p>
    <p class="muted version">
      {#await call('desktop.installation') then { version, electron }}
        {t('about.version', { version, electron })}
      {/await}
    </p>
  </header>
  <p class="panel">{t('about.unofficial')}</p>
  {#each ['data', 'craft'] as const as group (group)}
    <section>
      <h2>{t(`about.${group}`)}</h2>
      <dl>
        {#each CREDITS[group] as [key, name, address] (key)}
          <dt><b>{name}</b> <small class="muted">{address}</small></dt>
          <dd class="muted">{t(`about.${key}`)}</dd>
        {/each}
      </dl>
    </section>
  {/each}
</div>

<style>
  .page {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-content: start;
    gap: var(--space-4) var(--space-6);
    outline: none;
    background: radial-gradient(ellipse 60% 50% at 50% 0, var(--accent-soft), transparent);
  }
  header,
  .panel {
    grid-column: 1 / -1;
    text-align: center;
  }
  h1 {
    color: var(--accent);
    font-size: 2.8rem;
  }
  img {
    height: 1.2em;
    vertical-align: -0.3em;
  }
  .tagline {
    font: italic 1.2rem/1.4 var(--serif);
  }
  .version {
    min-height: 1lh;
  }
  .panel {
    padding-block: var(--space-3);
  }
  h2 {
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--line);
  }
  dl,
  dd {
    margin: 0;
    line-height: 1.25;
  }
  dt {
    margin-top: var(--space-2);
  }
  small {
    margin-left: var(--space-1);
  }
</style>
