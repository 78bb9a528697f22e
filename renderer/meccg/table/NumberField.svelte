<!-- @component A whole number. Anything else is marked, and the last good value stands. -->
<script lang="ts">
  import { t } from '../../app/i18n.ts';

  interface Props {
    label: string;
    value: number;
    min?: number;
  }

  let { label, value = $bindable(), min = -99 }: Props = $props();

  const MAX = 99;
  let wrong = $state(false);

  function oninput({ currentTarget: box }: Event & { currentTarget: HTMLInputElement }): void {
    const isTyping = Number.isNaN(box.valueAsNumber);
    wrong = !isTyping && !box.validity.valid;
    if (!isTyping && !wrong) value = box.valueAsNumber;
  }

  function onblur({ currentTarget: box }: Event & { currentTarget: HTMLInputElement }): void {
    if (box.value === '' && !box.validity.badInput) value = 0;
    box.value = String(value);
    wrong = false;
  }
</script>

<span>
  <input
    type="number"
    aria-label={label}
    aria-invalid={wrong}
    {min}
    max={MAX}
    {value}
    {oninput}
    {onblur}
    onfocus={(event) => event.currentTarget.select()}
  />
  {#if wrong}
    <span class="popover" role="alert">{t('meccg.table.wholeNumber', { min, max: MAX })}</span>
  {/if}
</span>

<style>
  span {
    position: relative;
  }
  input {
    width: 3.8em;
    min-height: 1.8em;
    padding: 0 0.2em 0 0.5em;
  }
  [aria-invalid='true'] {
    outline-color: var(--danger);
  }
  .popover {
    position: absolute;
    top: 100%;
    right: 0;
    padding: var(--space-1) var(--space-2);
    color: var(--danger);
    font-size: var(--text-small);
    white-space: nowrap;
  }
</style>
