<!-- @component The cards that an entry adds to the pool, with who holds each. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Earned } from '#shared/campaign/campaign.ts';
  import { earnedOf, POOL_KINDS } from '#shared/campaign/entries.ts';
  import type { CampaignWords } from '#shared/campaign/words.ts';
  import type { Card } from '#shared/cards/card.ts';
  import { isCampaignCard } from '#shared/decks/kinds.ts';
  import { nameOf, t } from '../app/i18n.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { cardPool, loadCardPool } from '../cards/pool.svelte.ts';
  import { previews } from '../components/preview.svelte.ts';
  import LoggedName from './LoggedName.svelte';
  import NamePicker from './NamePicker.svelte';
  import Remove from './Remove.svelte';

  interface Props {
    earned: Earned[];
    /** The campaign's own cards, and those of them that this scenario speaks of. */
    cards: readonly Card[];
    suggested: readonly Card[];
    players: number;
    /** Names of the heroes who could hold a card. */
    heroes: readonly string[];
    words: CampaignWords;
  }

  let { earned = $bindable(), cards, suggested, players, heroes, words }: Props = $props();

  void loadCardPool();
  const everyCard = $derived([
    ...cards,
    ...cardPool().cards.filter(
      (card) =>
        (isCampaignCard(card) || card.type === 'enemy' || card.type === 'location') &&
        (!card.fan || settings().fanCards) &&
        !cards.some(({ id }) => id === card.id),
    ),
  ]);

  /** Copies of a player card go round the table. */
  function add(card: Card): void {
    const copy = earnedOf(card);
    const dealt = earned.filter((other) => other.card.id === card.id).length;
    if (card.cardBack !== 'encounter' && !copy.permanent) copy.player = dealt % players;
    earned.push(copy);
  }

  const holderOf = ({ hero, player }: Earned): string =>
    hero === undefined ? String(player ?? '') : `hero ${hero}`;

  function give(card: Earned, holder: string): void {
    const isHero = holder.startsWith('hero ');
    card.hero = isHero ? holder.slice('hero '.length) : undefined;
    card.player = isHero || holder === '' ? undefined : Number(holder);
  }

  /** Dream-chaser has several boons of one name, told apart by their numbers. */
  const numberOf = (card: Card): string =>
    cards.some(({ id, name }) => name === card.name && id !== card.id) ? ` (${card.number})` : '';
  const suggestions = $derived(
    everyCard.map((card) => ({
      value: card,
      label: nameOf(card) + numberOf(card),
      also: card.name,
      hint: `${t(`campaigns.kind.${earnedOf(card).kind}`)} · ${card.pack}`,
    })),
  );
</script>

<fieldset>
  <legend>{t('campaigns.earned')}</legend>
  {#if suggested.length > 0}
    <div class="row suggested">
      {#each suggested as card (card.id)}
        <button class="small" onclick={() => add(card)} {@attach previews(card)}>
          <Plus />{nameOf(card)}{numberOf(card)}
        </button>
      {/each}
    </div>
  {/if}
  {#each earned as copy, at (copy)}
    <div class="row" role="group" aria-label={nameOf(copy.card)}>
      <b class="grow"><LoggedName card={copy.card} isHero={false} /></b>
      <label class="check">
        <input type="checkbox" bind:checked={copy.permanent} />{t('campaigns.permanent')}
      </label>
      <select aria-label={t('campaigns.kind')} bind:value={copy.kind}>
        {#each POOL_KINDS as kind (kind)}
          <option value={kind}>{t(`campaigns.kind.${kind}`)}</option>
        {/each}
      </select>
      <select
        class="holder"
        aria-label={t('campaigns.holder')}
        bind:value={() => holderOf(copy), (holder) => give(copy, holder)}
      >
        <option value="">{t(copy.permanent ? 'campaigns.whichHero' : 'campaigns.group')}</option>
        {#each { length: players }, player (player)}
          <option value={String(player)}>{words.player(player)}</option>
        {/each}
        <optgroup label={t('campaigns.attachedTo')}>
          {#each new Set([...heroes, ...(copy.hero ? [copy.hero] : [])]) as hero (hero)}
            <option value="hero {hero}">{words.card(hero)}</option>
          {/each}
        </optgroup>
      </select>
      <Remove name={nameOf(copy.card)} onclick={() => earned.splice(at, 1)} />
    </div>
  {/each}
  <div class="row">
    <NamePicker
      label={t('campaigns.addCard')}
      {suggestions}
      onpick={add}
      ontyped={(name) => earned.push({ card: { name }, kind: 'boon' })}
    />
  </div>
</fieldset>

<style>
  .row.suggested {
    gap: var(--space-1);
  }
  .holder {
    width: 13rem;
  }
</style>
