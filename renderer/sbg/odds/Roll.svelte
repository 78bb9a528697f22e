<!-- @component One roll: what came of it, and every die. -->
<script lang="ts">
  import Dice1 from '@lucide/svelte/icons/dice-1';
  import Dice2 from '@lucide/svelte/icons/dice-2';
  import Dice3 from '@lucide/svelte/icons/dice-3';
  import Dice4 from '@lucide/svelte/icons/dice-4';
  import Dice5 from '@lucide/svelte/icons/dice-5';
  import Dice6 from '@lucide/svelte/icons/dice-6';
  import X from '@lucide/svelte/icons/x';
  import type { Throw } from '#shared/sbg/dice/dice.ts';
  import type { Fact } from '#shared/sbg/dice/odds.ts';
  import type { AccountLine } from '#shared/sbg/dice/random.ts';
  import { t } from '../../app/i18n.ts';
  import { factWords } from './words.ts';

  interface Props {
    account: AccountLine[];
    facts: Fact[];
    onclose: () => void;
  }

  let { account, facts, onclose }: Props = $props();

  const FACES = [Dice1, Dice2, Dice3, Dice4, Dice5, Dice6];

  const outcome = $derived.by(() => {
    const lines = facts
      // The account says who lost Wounds.
      .filter(({ what, value }) => value && what !== 'wounded')
      .map((fact) =>
        fact.value === true
          ? factWords(fact)
          : t('sbg.odds.count', { what: factWords(fact), count: Number(fact.value) }),
      );
    const [first] = facts;
    const happened = facts.some(({ value }) => value === true);
    return happened || !first ? lines : [t('sbg.odds.no', { fact: factWords(first) }), ...lines];
  });

  function purposeOf({ purpose, needs, modifier }: Throw): string {
    const words = t(`sbg.die.${purpose}`);
    const lift = modifier ? ` ${modifier > 0 ? '+' : '−'}${Math.abs(modifier)}` : '';
    return (needs ? t('sbg.die.needs', { purpose: words, needs }) : words) + lift;
  }
</script>

<section class="panel" aria-label={t('sbg.odds.rolled')}>
  <button class="quiet icon small" aria-label={t('sbg.odds.closeRoll')} onclick={onclose}>
    <X />
  </button>
  <div role="status">
    <h3>{outcome[0]}</h3>
    {#each outcome.slice(1) as line, at (at)}<p>{line}</p>{/each}
  </div>
  <ol class="sbg-list">
    {#each account as line, at (at)}
      {#if 'faces' in line}
        <li>
          <span>{purposeOf(line)} <span class="muted">{line.who}</span></span>
          <span class="dice">
            {#each line.faces as face, index (index)}
              {const Face = $derived(FACES[face - 1])}
              <span role="img" aria-label={t('sbg.die', { face })}><Face /></span>
            {/each}
          </span>
        </li>
      {:else}
        <li><i>{t(`sbg.note.${line.note}`, { who: line.who, amount: line.amount })}</i></li>
      {/if}
    {/each}
  </ol>
</section>

<style>
  section {
    padding: var(--space-3) var(--space-4);
    border-color: var(--accent);
  }
  button {
    float: right;
    margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-2)) 0 0;
  }
  ol:has(li) {
    clear: both;
    margin-top: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
    font-size: var(--text-small);
  }
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }
  .dice {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: end;
    max-width: 60%;
    font-size: 1.55rem;
    line-height: 0;
  }
</style>
