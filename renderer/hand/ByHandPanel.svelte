<!-- @component The text that the game is waiting for the player to apply, and tools that suit it. -->
<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import { parseCardText } from '#shared/cards/text.ts';
  import type { Prompt } from '#shared/game/prompt.ts';
  import { say, t } from '../app/i18n.ts';
  import RichText from '../components/RichText.svelte';
  import { setAbility } from '../table/stops.svelte.ts';
  import { cardName } from '../table/words.ts';
  import { shortcutItems } from './shortcut-items.ts';
  import { shortcutsFor } from './shortcuts.ts';
  import { useHandTools } from './tools.svelte.ts';

  let { prompt }: { prompt: Prompt } = $props();

  const tools = useHandTools();
  const { game } = tools;
  const source = $derived(game.viewOf(prompt.shown[0]));
  const facts = $derived(game.factsOf(source?.card ?? prompt.subject));
  const text = $derived((prompt.ability && say(prompt.ability.label)) || (facts?.text ?? ''));
  const items = $derived(
    source ? shortcutsFor(text).flatMap((each) => shortcutItems(tools, each, source)) : [],
  );

  function mute(): void {
    if (!prompt.ability || !facts) return;
    const card = { en: facts.name, fr: facts.frenchName ?? facts.name };
    setAbility({ ...prompt.ability, card }, 'never');
    game.confirm();
  }
</script>

<section aria-label={t('card.byHand')} data-by-hand>
  <h2><Hand aria-hidden="true" /> {cardName(game, facts?.id)}</h2>
  <div class="text">
    {#each parseCardText(text) as tokens, at (at)}<p><RichText {tokens} /></p>{/each}
  </div>
  <div class="shortcuts">
    {#each items as { label, run }, at (at)}<button class="small" onclick={run}>
        {label}
      </button>{/each}
  </div>
  {#if prompt.message.key.startsWith('prompt.byHand.forced')}
    <button class="quiet small" onclick={mute}>{t('tools.mute')}</button>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 0 1 auto;
    flex-direction: column;
    gap: var(--space-2);
    min-height: 0;
    margin: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-large);
    background: var(--surface-raised);
    box-shadow: 0 0 0 2px var(--lit);
  }
  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--accent);
    font-size: 1.15rem;
  }
  .text {
    display: grid;
    gap: var(--space-1);
    overflow-y: auto;
    line-height: 1.25;
  }
  .shortcuts {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  .shortcuts:empty {
    display: none;
  }
</style>
