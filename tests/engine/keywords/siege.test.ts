import { questsWith } from '#tests/support/table/quest-stat.ts';

questsWith('siege', 'defense');
