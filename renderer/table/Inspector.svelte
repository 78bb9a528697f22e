<!-- @component The card that is pointed at, or else the one that the prompt is about, shown large. -->
<script lang="ts">
  import { STATS } from '#shared/cards/card.ts';
  import { t } from '../app/i18n.ts';
  import Card from '../components/Card.svelte';
  import { keywordsOf, traitName } from '../components/card-words.ts';
  import Icon from '../components/Icon.svelte';
  import { useGame } from './game.svelte.ts';
  import { cardName, word } from './words.ts';

  const game = useGame();
  const { facts, live } = $derived.by(() => {
    const { inspected, prompt } = game;
    if (inspected && 'card' in inspected) return { facts: game.factsOf(inspected.card) };
    const pointed = game.viewOf(inspected?.handle);
    const shown = pointed?.card
      ? pointed
      : prompt?.kind === 'notice'
        ? undefined
        : game.viewOf(prompt?.shown.at(-1));
    const asking = prompt?.kind === 'notice' ? undefined : (prompt?.source ?? prompt?.subject);
    const live = shown ?? (asking ? undefined : game.view.areas[0]?.quest[0]);
    return { facts: game.factsOf(live?.card ?? asking), live };
  });
  const gained = $derived(
    live
      ? [
          ...live.gained.traits.map(traitName),
          ...keywordsOf(live.gained.keywords).map(
            ({ name, keyword }) => `${name} (${t(`explain.${keyword}`)})`,
          ),
          ...live.gained.icons.map((sphere) => t(`sphere.${sphere}`)),
        ]
      : [],
  );
  const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);
</script>

<section aria-label={t('table.preview')}>
  {#if facts}
    <div class="shown">
      {#if live}
        <ul>
          {#each STATS as stat (stat)}
            {const changed = $derived(live.stats[stat])}
            {#if changed}
              <li>
                <b><Icon name={stat} label={t(`stat.${stat}`)} /> {changed.value}</b>
                = {[
                  t('table.printed', { n: facts[stat] ?? 0 }),
                  ...changed.parts.map(
                    ({ source, amount }) =>
                      `${signed(amount)} ${source ? cardName(game, source) : ''}`,
                  ),
                ].join(' ')}
              </li>
            {/if}
          {/each}
          {#if gained.length}<li>{t('table.gained', { what: gained.join(', ') })}</li>{/if}
          {#each live.marks as mark, at (at)}<li class="mark">{word(game, mark)}</li>{/each}
        </ul>
      {/if}
      <Card card={facts} size="large" changed={live?.stats} />
    </div>
  {/if}
</section>

<style>
  section {
    --card-font: 0.96rem;
    position: relative;
    flex: none;
    height: calc(23 * var(--card-font) + 2 * var(--space-2));
    border-top: 1px solid var(--line);
  }
  /* A long text grows upward, over the log, which keeps its size and lets the pointer through. */
  .shown {
    position: absolute;
    inset: auto 0 var(--space-2);
    display: grid;
    justify-content: center;
    pointer-events: none;
  }
  ul {
    width: calc(17 * var(--card-font));
    margin: 0 0 var(--space-1);
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface-raised);
    font-size: var(--text-small);
    line-height: 1.3;
    list-style: none;
  }
  ul:not(:has(li)) {
    display: none;
  }
  .mark {
    color: var(--danger);
  }
</style>
