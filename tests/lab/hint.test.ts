import { expect, test } from 'vitest';
import { newBot } from '#main/lab/bots/index.ts';
import { hint } from '#main/lab/hint.ts';
import { playGame } from '#main/lab/play-game.ts';
import { registry } from '#main/packs/index.ts';
import { setupFor } from './support.ts';

test('a hint is the careful bot’s move, with a reason in both languages, and changes nothing', () => {
  const reasons = new Map();
  const [careful, fast] = [newBot('careful', ''), newBot('fast', '')];
  playGame(setupFor(['core-leadership']), registry, (decision, g) => {
    if (g.state.round > 3) return fast(decision, g);
    const before = JSON.stringify(g.state);
    const { answer, reason } = hint(g, decision);
    expect(JSON.stringify(g.state)).toBe(before);
    expect(answer).toEqual(careful(decision, g));
    expect(reason.fr).not.toBe(reason.en);
    expect(reason.en + reason.fr).not.toMatch(/undefined|[{}]| {2}/);
    if (answer.length > 0) reasons.set(decision.ask, reason);
    return answer;
  });
  expect(reasons.get('prompt.commit').en).toMatch(
    /^Commit \S.*: that makes \d+ against \d+ threat/,
  );
  expect(reasons.get('prompt.defend').fr).toMatch(/^Défendez avec \S/);
}, 60_000);
