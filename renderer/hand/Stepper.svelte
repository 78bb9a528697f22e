<!-- @component One line of a menu that raises or lowers a number. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { t } from '../app/i18n.ts';

  interface Props {
    label: string;
    value?: number | string;
    /** Whether it can go lower. */
    lowers?: boolean;
    onstep: (amount: number) => void;
  }

  let { label, value, lowers = true, onstep }: Props = $props();

  const BIG_STEP = 5;
  const size = (event: MouseEvent): number => (event.shiftKey ? BIG_STEP : 1);
</script>

<div>
  <span>{label}</span>
  <button
    class="icon small"
    aria-label={t('tools.less', { what: label })}
    disabled={!lowers}
    onclick={(event) => onstep(-size(event))}
  >
    <Minus />
  </button>
  <b>{value}</b>
  <button
    class="icon small"
    aria-label={t('tools.more', { what: label })}
    onclick={(event) => onstep(size(event))}
  >
    <Plus />
  </button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    padding: 1px var(--space-2);
  }
  span {
    flex: 1;
    padding-right: var(--space-2);
  }
  b {
    min-width: 1.8em;
    text-align: center;
  }
  button.small {
    min-width: 1.8em;
    min-height: 1.7em;
    padding: 0;
  }
</style>
