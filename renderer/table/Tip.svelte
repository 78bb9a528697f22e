<!-- @component A word for a new player, shown once, at the prompt where it is of use. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { tipFor, TIPS, type Tip } from '#shared/desktop/tips.ts';
  import { call } from '../app/api.ts';
  import { t } from '../app/i18n.ts';
  import { keysOf } from '../app/keys.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { useGame } from './game.svelte.ts';

  const game = useGame();
  // Kept here as well, since the next prompt may be up before the setting is saved.
  let seen = settings().tipsSeen;
  let tip = $state<Tip>();

  function markSeen(tips: readonly Tip[]): void {
    tip = undefined;
    seen = TIPS.filter((each) => seen.includes(each) || tips.includes(each));
    void call('settings.set', { tipsSeen: seen });
  }

  $effect.pre(() => {
    const { prompt } = game;
    untrack(() => {
      if (tip) markSeen([tip]);
      const isWatching = game.view.bot && game.view.canRedo;
      if (prompt && !isWatching) tip = tipFor(prompt, game.view.round, seen);
    });
  });
</script>

<div aria-live="polite">
  {#if tip && !game.hint}
    {const shown = $derived(tip)}
    <section aria-label={t('tip.title')} data-tip={tip}>
      <p><b class="eyebrow">{t('tip.title')}</b> {t(`tip.${tip}`, { undo: keysOf('undo') })}</p>
      <button class="small" onclick={() => markSeen([shown])}>{t('tip.dismiss')}</button>
      <button class="small quiet" onclick={() => markSeen(TIPS)}>{t('tip.dismissAll')}</button>
    </section>
  {/if}
</div>

<style>
  section {
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--accent);
    background: var(--accent-soft);
  }
  p {
    margin-bottom: var(--space-1);
    font-size: var(--text-small);
    line-height: 1.25;
  }
  b {
    margin-right: 0.2em;
    color: var(--accent);
  }
</style>
