<script lang="ts">
  import { t } from '../app/i18n.ts';
  import { decksOf, forEachSeat, item } from './items.ts';
  import Items from './Items.svelte';
  import { useHandTools, type Subject } from './tools.svelte.ts';

  let { anchor }: { anchor: HTMLElement } = $props();

  const tools = useHandTools();
  const leadsTo = (label: string, subject: Subject) => ({
    label: `${label}…`,
    run: () => tools.open(subject, anchor),
  });

  function addCard(): void {
    tools.menu = undefined;
    tools.isAddingCard = true;
  }
</script>

<section class="wide">
  <h2>{t('tools.title')}</h2>
  <p class="muted">{t('tools.explained')}</p>
  <Items
    items={[
      ...forEachSeat(tools, 'tools.player', (label, seat) =>
        leadsTo(label, { kind: 'seat', seat }),
      ),
      ...decksOf(tools).map(({ label, deck }) => leadsTo(label, { kind: 'deck', deck })),
      { label: `${t('tools.add')}…`, run: addCard },
    ]}
  />
  <h3 class="eyebrow">{t('tools.game')}</h3>
  <Items
    items={[
      item(tools, t('tools.stage'), { tool: 'stage', area: tools.area }),
      ...(tools.enemyInAttack
        ? [
            item(tools, t('tools.attackAgain'), { tool: 'attackAgain' }),
            item(tools, t('tools.endAttack'), { tool: 'endAttack' }),
          ]
        : []),
      item(tools, t('tools.endPhase'), { tool: 'endPhase' }),
      item(tools, t('tools.win'), { tool: 'result', outcome: 'win' }),
      item(tools, t('tools.lose'), { tool: 'result', outcome: 'loss' }),
    ]}
  />
</section>
