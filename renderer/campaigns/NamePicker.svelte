<!-- @component Picks something by name, or takes the name as typed. It empties after each pick. -->
<script lang="ts" generics="Value">
  import { LIMITS } from '#shared/campaign/entries.ts';
  import Typeahead, { type Suggestion } from '../components/Typeahead.svelte';

  interface Props {
    label: string;
    placeholder?: string;
    suggestions: readonly Suggestion<Value>[];
    onpick: (value: Value) => void;
    ontyped: (name: string) => void;
  }

  let { label, placeholder = label, suggestions, onpick, ontyped }: Props = $props();

  function take(text: string, value?: Value): void {
    if (value !== undefined) onpick(value);
    else if (text) ontyped(text.slice(0, LIMITS.name));
  }
</script>

<div class="grow"><Typeahead {label} {placeholder} text="" {suggestions} onpick={take} /></div>
