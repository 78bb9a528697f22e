<!-- @component What the pool brings to the next game. A boon for a deck may be left out. -->
<script lang="ts">
  import type { CampaignWords } from '#shared/campaign/words.ts';
  import type { PoolOffer } from '#shared/ipc/campaign-play.ts';
  import { say, t } from '../../app/i18n.ts';

  interface Props {
    pool: PoolOffer[];
    seats: number;
    words: CampaignWords;
    /** Whose deck takes each optional card, by its place in the pool. */
    boons: Record<string, number | null>;
  }

  let { pool, seats, words, boons = $bindable() }: Props = $props();

  const placed = ({ place, name, hero = '' }: PoolOffer): string =>
    t(`campaignPlay.place.${place}`, { card: say(name), hero: words.card(hero) });
  const optional = $derived(pool.filter(({ isOptional }) => isOptional));
  const unknown = $derived(pool.filter(({ place }) => place === 'unknown'));
  const required = $derived(pool.filter((each) => !each.isOptional && !unknown.includes(each)));
</script>

{#if pool.length}
  <fieldset>
    <legend class="eyebrow">{t('campaignPlay.fromThePool')}</legend>
    {#each optional as { item, name, seat } (item)}
      <label>
        {#if seat === undefined && seats > 1}
          {say(name)}
          <select bind:value={boons[item]}>
            {#each { length: seats }, player (player)}
              <option value={player}>{words.player(player)}</option>
            {/each}
            <option value={null}>{t('campaignPlay.nobody')}</option>
          </select>
        {:else}
          <input
            type="checkbox"
            bind:checked={
              () => boons[item] !== null, (isIn) => (boons[item] = isIn ? (seat ?? 0) : null)
            }
          />
          {t(seats > 1 ? 'campaignPlay.boonFor' : 'campaignPlay.boon', {
            card: say(name),
            player: words.player(seat ?? 0),
          })}
        {/if}
      </label>
    {/each}
    {#if required.length}<p class="muted">{required.map(placed).join(', ')}</p>{/if}
    {#each unknown as each (each.item)}<p class="muted">{placed(each)}</p>{/each}
  </fieldset>
{/if}

<style>
  fieldset {
    display: grid;
    gap: var(--space-1);
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: var(--space-1);
    padding: 0;
  }
  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  p {
    font-size: var(--text-small);
  }
</style>
