<!-- @component One player of a campaign, with the heroes that they start with. -->
<script lang="ts">
  import type { CampaignSetup } from '#shared/campaign/campaign.ts';
  import { heroOf, LIMITS } from '#shared/campaign/entries.ts';
  import type { DeckChoice } from '#shared/game/lobby.ts';
  import { nameOf, say, t } from '../app/i18n.ts';
  import HeroPicker from './HeroPicker.svelte';
  import LoggedName from './LoggedName.svelte';
  import Remove from './Remove.svelte';

  interface Props {
    player: CampaignSetup['players'][number];
    /** From 1. */
    n: number;
    decks: readonly DeckChoice[];
    onremove?: () => void;
  }

  let { player = $bindable(), n, decks, onremove }: Props = $props();

  const label = $derived(t('campaigns.player', { n }));

  function takeDeck(key: string): void {
    const deck = decks.find((each) => each.key === key);
    player.deck = deck?.key;
    if (deck) player.heroes = deck.heroes.slice(0, LIMITS.heroes).map(heroOf);
  }
</script>

<fieldset>
  <legend>{label}</legend>
  <div class="row">
    <input
      class="grow"
      aria-label={t('campaigns.playerName')}
      placeholder={t('campaigns.playerName')}
      maxlength={LIMITS.name}
      bind:value={player.name}
    />
    <select
      aria-label={t('campaigns.fromDeck')}
      bind:value={
        () => (decks.some(({ key }) => key === player.deck) && player.deck) || '', takeDeck
      }
    >
      <option value="">{t('campaigns.fromDeck')}</option>
      {#each decks as { key, name } (key)}
        <option value={key}>{say(name) || t('decks.untitled')}</option>
      {/each}
    </select>
    {#if onremove}<Remove name={player.name || label} onclick={onremove} />{/if}
  </div>
  <div class="row">
    {#each player.heroes as hero, at (at)}
      <span class="chip">
        <LoggedName card={hero} />
        <Remove name={nameOf(hero)} onclick={() => player.heroes.splice(at, 1)} />
      </span>
    {/each}
    {#if player.heroes.length < LIMITS.heroes}
      <HeroPicker
        label={t('campaigns.addHero')}
        placeholder={t('campaigns.addHero')}
        onpick={(hero) => player.heroes.push(hero)}
      />
    {/if}
  </div>
</fieldset>

<style>
  select {
    width: 19rem;
  }
</style>
