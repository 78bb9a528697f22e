<script lang="ts">
  import type { Message } from '#shared/messages/message.ts';
  import { say } from '../../app/i18n.ts';

  let { problem, id }: { problem: Message | undefined; id?: string } = $props();
</script>

{#if problem}<p {id} class="sbg-problem" role="alert">{say(problem)}</p>{/if}
