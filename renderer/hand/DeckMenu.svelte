<script lang="ts">
  import type { DeckRef, HandMove, Place } from '#shared/game/hand.ts';
  import { t } from '../app/i18n.ts';
  import IntoDecks from './IntoDecks.svelte';
  import { decksOf, destinations, item, ontoCard } from './items.ts';
  import Items from './Items.svelte';
  import Stepper from './Stepper.svelte';
  import { useHandTools } from './tools.svelte.ts';

  let { deck }: { deck: DeckRef } = $props();

  const ALL = 999;
  const tools = useHandTools();
  let count = $state(1);
  let faceDown = $state(false);
  const name = $derived(
    decksOf(tools).find((each) => JSON.stringify(each.deck) === JSON.stringify(deck))?.label ?? '',
  );
  const deal = (to: Place): HandMove => ({ tool: 'deal', deck, count, to, faceDown });
</script>

<section>
  <h2>{name}</h2>
  <Items
    items={[
      item(tools, t('tools.search'), { tool: 'look', deck }),
      item(tools, t('tools.shuffle'), { tool: 'shuffle', deck }),
      ...(deck.kind === 'player'
        ? []
        : [item(tools, t('tools.revealTop'), { tool: 'revealTop', deck })]),
    ]}
  />
  <h3 class="eyebrow">{t('tools.fromTop')}</h3>
  <Stepper
    label={t('tools.howMany')}
    value={count}
    lowers={count > 1}
    onstep={(amount) => (count = Math.max(1, count + amount))}
  />
  <Items
    items={[
      ...(deck.kind === 'player'
        ? [item(tools, t('tools.draw', { n: count }), { tool: 'draw', seat: deck.seat, count })]
        : []),
      item(tools, t('tools.look', { n: count }), { tool: 'look', deck, count }),
    ]}
  />
  {#if deck.kind === 'pile'}
    <h3 class="eyebrow">{t('tools.moveAll')}</h3>
    <IntoDecks but={deck} moveTo={(to) => ({ tool: 'deal', deck, count: ALL, to })} />
  {/if}
</section>
<section>
  <h3 class="eyebrow">{t('tools.moveTop', { n: count })}</h3>
  <label><input type="checkbox" bind:checked={faceDown} /> {t('tools.faceDown')}</label>
  <Items
    items={[
      ...destinations(tools).map(([label, to]) => item(tools, label, deal(to))),
      ...ontoCard(tools, ['attached', 'beneath', 'shadow'], name, deal),
    ]}
  />
  <IntoDecks moveTo={deal} />
</section>
