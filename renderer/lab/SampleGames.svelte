<!-- @component Games to open on the table: the first of each outcome, or any by its number. -->
<script lang="ts">
  import type { SampleGame, Tally } from '#shared/lab/tally.ts';
  import { t } from '../app/i18n.ts';

  interface Props {
    samples: Tally['samples'];
    /** In a comparison, those that this deck lost and the other won. */
    onlyLost?: SampleGame[];
    played: number;
    onopen: (number: number) => void;
  }

  let { samples, onlyLost = [], played, onopen }: Props = $props();

  const SHOWN = 8;
  let number = $state(1);
  const groups = $derived(
    (
      [
        ['onlyLost', onlyLost],
        ['lost', samples.lost],
        ['won', samples.won],
        ['aborted', samples.aborted],
      ] as const
    ).filter(([, games]) => games.length > 0),
  );

  function openNumbered(event: SubmitEvent): void {
    event.preventDefault();
    onopen(number);
  }
</script>

<section class="panel">
  <h3>{t('lab.watch')}</h3>
  {#each groups as [outcome, games] (outcome)}
    <div role="group" aria-label={t(`lab.${outcome}`)} data-games={outcome}>
      <span class="eyebrow">{t(`lab.${outcome}`)}</span>
      {#each games.slice(0, SHOWN) as game (game.number)}
        <button
          class="small"
          title={game.fault ?? (game.reason && t(`lab.lostBy.${game.reason}`))}
          onclick={() => onopen(game.number)}
        >
          {t('lab.game', { n: game.number })}<span class="muted">
            {t('lab.gameRounds', { n: game.rounds })}
          </span>
        </button>
      {/each}
    </div>
  {/each}
  <form onsubmit={openNumbered}>
    <label class="eyebrow" for="lab-number">{t('lab.anyGame')}</label>
    <input id="lab-number" type="number" min="1" max={played} required bind:value={number} />
    <button class="small">{t('lab.open')}</button>
  </form>
  <p class="footnote">{t('lab.watch.explained')}</p>
</section>

<style>
  div,
  form {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
    padding-left: 7.5rem;
  }
  .eyebrow {
    width: 7.25rem;
    margin-left: -7.5rem;
  }
  button span {
    font-weight: 400;
  }
  input {
    width: 6rem;
    min-height: 0;
    padding-block: 0.1em;
  }
</style>
