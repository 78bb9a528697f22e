<!--
@component
A date, typed or picked from a calendar. Chromium's own field follows the system's language, and so
would ask a French player for the month first.
-->
<script lang="ts">
  import { parseDate, type DateValue } from '@internationalized/date';
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import { DatePicker } from 'bits-ui';
  import { language, t } from '../app/i18n.ts';
  import Calendar from './Calendar.svelte';

  interface Props {
    label: string;
    /** Year-month-day, or empty while it is incomplete. */
    value: string;
    /** Makes its form insist on a date, from the start of this year on. */
    requiredFrom?: number;
  }

  let { label, value = $bindable(), requiredFrom }: Props = $props();

  let check = $state<HTMLInputElement>();
  const date = $derived(value ? parseDate(value) : undefined);
  // The region decides between the British order and the American.
  const locale = $derived(
    navigator.language.startsWith(language()) ? navigator.language : language(),
  );

  $effect(() => {
    const year = requiredFrom ?? 0;
    check?.setCustomValidity(date && date.year >= year ? '' : t('date.needed', { year }));
  });

  function set(chosen: DateValue | undefined): void {
    value = chosen?.toString() ?? '';
  }

  function submitOnEnter(event: KeyboardEvent): void {
    if (event.key === 'Enter') check?.form?.requestSubmit();
  }
</script>

<DatePicker.Root bind:value={() => date, set} {locale} weekdayFormat="short" calendarLabel={label}>
  <div class="date" role="group" aria-label={label}>
    <DatePicker.Input onkeydown={submitOnEnter}>
      {#snippet children({ segments })}
        {#each segments as { part, value: text }, at (at)}
          {#if part === 'day' || part === 'month' || part === 'year'}
            <DatePicker.Segment {part}>
              {#snippet child({ props })}
                <span {...props} aria-label={t(`date.${part}`)} aria-labelledby={undefined}>
                  {text}
                </span>
              {/snippet}
            </DatePicker.Segment>
          {:else}
            <span class="muted" aria-hidden="true">{text}</span>
          {/if}
        {/each}
      {/snippet}
    </DatePicker.Input>
    <DatePicker.Trigger type="button" class="quiet small icon" aria-label={t('date.calendar')}>
      <CalendarDays />
    </DatePicker.Trigger>
    {#if requiredFrom !== undefined}
      <input class="visually-hidden" tabindex="-1" aria-label={label} bind:this={check} />
    {/if}
  </div>
  <DatePicker.Portal>
    <DatePicker.Content aria-label={t('date.calendar')} class="popover" sideOffset={6} align="end">
      <Calendar />
    </DatePicker.Content>
  </DatePicker.Portal>
</DatePicker.Root>

<style>
  .date {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    min-height: 2.2em;
    padding-left: 0.5em;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--text);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  span[aria-label] {
    padding-inline: 0.1em;
    border-radius: 0.2em;
    outline-offset: 0;
  }
</style>
