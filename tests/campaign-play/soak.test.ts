import { expect, test } from 'vitest';
import { soak } from '#tests/soak/soak.ts';

test.each([{}, { favoured: true }, { mixed: true }])(
  'campaign games with a full pool end, with every card in one zone: %j',
  (how) => {
    expect(soak(12, 'ci', { ...how, campaign: true }).aborted).toEqual([]);
  },
);
