<!-- @component What each throw of two dice gives, its chances, and a button to throw them. -->
<script lang="ts" generics="Outcome extends string">
  import Dice1 from '@lucide/svelte/icons/dice-1';
  import Dice2 from '@lucide/svelte/icons/dice-2';
  import Dice3 from '@lucide/svelte/icons/dice-3';
  import Dice4 from '@lucide/svelte/icons/dice-4';
  import Dice5 from '@lucide/svelte/icons/dice-5';
  import Dice6 from '@lucide/svelte/icons/dice-6';
  import Dices from '@lucide/svelte/icons/dices';
  import { chanceOf, ROLLS } from '#shared/meccg/table/dice.ts';
  import { t } from '../../app/i18n.ts';

  interface Props {
    outcomes: Outcome[];
    /** What a throw gives, before any modifier. */
    resultsOf: (roll: number) => Outcome[];
    modifier: number;
    labelOf: (outcome: Outcome) => string;
    colourOf: (outcome: Outcome) => string;
  }

  let { outcomes, resultsOf, modifier, labelOf, colourOf }: Props = $props();

  const FACES = [Dice1, Dice2, Dice3, Dice4, Dice5, Dice6];
  const die = (): number => 1 + Math.floor(Math.random() * 6);

  let dice = $state.raw<[number, number]>();
  const thrown = $derived(dice && dice[0] + dice[1]);
</script>

<table>
  <caption class="meccg-note">{t('meccg.dice.onTheDice', { modifier })}</caption>
  <thead>
    <tr class="meccg-note">
      <th scope="col"><span class="visually-hidden">{t('meccg.dice.outcome')}</span></th>
      {#each ROLLS as roll (roll)}
        <th scope="col" class={['roll', { thrown: roll === thrown }]}>{roll}</th>
      {/each}
      <th scope="col" colspan="2">{t('meccg.dice.chance')}</th>
    </tr>
  </thead>
  <tbody>
    {#each outcomes as outcome (outcome)}
      {const gives = (roll: number): boolean => resultsOf(roll).includes(outcome)}
      {const chance = $derived(chanceOf(gives))}
      <tr style:--colour={colourOf(outcome)}>
        <th scope="row">{labelOf(outcome)}</th>
        {#each ROLLS as roll (roll)}
          <td class={['roll', { gives: gives(roll), thrown: roll === thrown }]}>
            {#if gives(roll)}<span class="visually-hidden">{roll}</span>{/if}
          </td>
        {/each}
        <td class="chance"><b>{t('meccg.dice.percent', { chance: chance.valueOf() })}</b></td>
        <td class="chance muted">{chance.toFraction()}</td>
      </tr>
    {/each}
  </tbody>
</table>
<div class="throw">
  <button class="primary" onclick={() => (dice = [die(), die()])}>
    <Dices />{t('meccg.dice.roll')}
  </button>
  <div role="status">
    {#key dice}
      {#if dice && thrown}
        {#each dice as pips, at (at)}
          {const Face = $derived(FACES[pips - 1])}
          <Face />
        {/each}
        <p>
          <b>{resultsOf(thrown).map(labelOf).join(', ')}</b>
          <span class="meccg-note">
            {t('meccg.dice.rolled', {
              first: dice[0],
              second: dice[1],
              modifier,
              result: thrown + modifier,
            })}
          </span>
        </p>
      {/if}
    {/key}
  </div>
</div>

<style>
  table {
    border-spacing: 2px;
  }
  th {
    font-weight: 400;
  }
  [scope='row'] {
    text-align: left;
  }
  .roll {
    position: relative;
    width: 1.6rem;
    border-radius: 0.2rem;
  }
  td.roll {
    background: var(--hover);
  }
  td.gives {
    background: var(--colour);
  }
  th.thrown {
    background: var(--text);
    color: var(--bg);
  }
  td.thrown.gives {
    box-shadow: 0 0 0 2px var(--text);
  }
  .chance {
    width: 3.4em;
    text-align: right;
    white-space: nowrap;
  }
  .throw,
  .throw div {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: 2.8rem;
  }
  .throw div > :global(svg) {
    color: var(--accent);
    font-size: 2.2rem;
    stroke-width: 1.6;
    animation: tumble 250ms ease-out;
  }
  button {
    margin-right: var(--space-3);
  }
  p {
    display: grid;
    margin-left: var(--space-2);
    line-height: 1.2;
  }
  @keyframes tumble {
    from {
      rotate: -120deg;
      scale: 0.5;
    }
  }
</style>
