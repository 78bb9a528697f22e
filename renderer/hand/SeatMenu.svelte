<script lang="ts">
  import { SEAT_AMOUNTS, SEAT_RULES, type Change, type HandMove } from '#shared/game/hand.ts';
  import { t } from '../app/i18n.ts';
  import { seatName } from '../table/words.ts';
  import DurationSelect from './DurationSelect.svelte';
  import { item } from './items.ts';
  import Items from './Items.svelte';
  import Stepper from './Stepper.svelte';
  import { useHandTools } from './tools.svelte.ts';

  let { seat }: { seat: number } = $props();

  const tools = useHandTools();
  const { game } = tools;
  let until = $state(tools.usualDuration);
  const changing = (change: Change): HandMove => ({ tool: 'change', change, until });
  const player = $derived(game.view.seats[seat]);
  const values = $derived<Partial<Record<string, number>>>({
    stagingThreat: game.view.areas[player?.area ?? 0]?.threat,
    eliminationLevel: player?.eliminationLevel,
  });
</script>

<section>
  <h2>{seatName(game, seat)}</h2>
  <Stepper
    label={t('stat.threat')}
    value={player?.threat}
    onstep={(amount) => tools.use({ tool: 'threat', seat, amount }, { keepOpen: true })}
  />
  <Items
    items={[
      item(tools, t('tools.draw', { n: 1 }), { tool: 'draw', seat, count: 1 }),
      item(tools, t('tools.discardAtRandom'), { tool: 'discardAtRandom', seat }),
      ...(game.view.firstPlayer === seat
        ? []
        : [item(tools, t('tools.firstPlayer'), { tool: 'firstPlayer', seat })]),
    ]}
  />
</section>
<section class="wide">
  <h3 class="eyebrow">{t('tools.changes')}</h3>
  <DurationSelect bind:until />
  {#each SEAT_AMOUNTS as rule (rule)}
    <Stepper
      label={t(`tools.amount.${rule}`)}
      value={values[rule]}
      onstep={(amount) =>
        tools.use(changing({ kind: 'seatAmount', seat, rule, amount }), { keepOpen: true })}
    />
  {/each}
  <Items
    items={[
      ...SEAT_RULES.map((rule) =>
        item(tools, t(`rule.${rule}`), changing({ kind: 'seatRule', seat, rule })),
      ),
      item(tools, t('tools.restore'), { tool: 'restore' }),
    ]}
  />
</section>
