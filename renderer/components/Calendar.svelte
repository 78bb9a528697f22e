<!-- @component The month that a `DateField` opens. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { DatePicker } from 'bits-ui';
  import { t } from '../app/i18n.ts';
</script>

<div class="calendar">
  <DatePicker.Calendar>
    {#snippet children({ months, weekdays })}
      <div class="month">
        <DatePicker.PrevButton>
          {#snippet child({ props })}
            <button {...props} class="quiet small icon" aria-label={t('date.earlier')}>
              <ChevronLeft />
            </button>
          {/snippet}
        </DatePicker.PrevButton>
        <DatePicker.Heading />
        <DatePicker.NextButton>
          {#snippet child({ props })}
            <button {...props} class="quiet small icon" aria-label={t('date.later')}>
              <ChevronRight />
            </button>
          {/snippet}
        </DatePicker.NextButton>
      </div>
      {#each months as month (month.value.toString())}
        <DatePicker.Grid>
          <DatePicker.GridHead>
            <DatePicker.GridRow>
              {#each weekdays as weekday (weekday)}
                <DatePicker.HeadCell class="eyebrow">{weekday}</DatePicker.HeadCell>
              {/each}
            </DatePicker.GridRow>
          </DatePicker.GridHead>
          <DatePicker.GridBody>
            {#each month.weeks as week (String(week[0]))}
              <DatePicker.GridRow>
                {#each week as date (date.toString())}
                  <DatePicker.Cell {date} month={month.value}><DatePicker.Day /></DatePicker.Cell>
                {/each}
              </DatePicker.GridRow>
            {/each}
          </DatePicker.GridBody>
        </DatePicker.Grid>
      {/each}
    {/snippet}
  </DatePicker.Calendar>
</div>

<style>
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: var(--space-2);
    font-weight: 600;
  }
  .calendar :global {
    [data-bits-day] {
      min-width: 2.2em;
      border-radius: var(--radius);
      line-height: 1.9;
      text-align: center;
      cursor: pointer;
    }
    [data-bits-day]:hover {
      background: var(--hover);
    }
    [data-bits-day][data-today] {
      box-shadow: inset 0 0 0 1px var(--accent);
    }
    [data-bits-day][data-selected] {
      background: var(--accent);
      color: var(--on-accent);
    }
    [data-bits-day][data-outside-month] {
      visibility: hidden;
    }
  }
</style>
