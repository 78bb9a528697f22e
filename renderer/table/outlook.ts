import type { Stat } from '#shared/cards/card.ts';
import type { Forecast } from '#shared/game/prompt.ts';
import type { Message } from '#shared/messages/message.ts';

interface Outlook {
  sides: [[Stat, number], [Stat, number]];
  result: Message;
  /** What is still unknown. */
  caveat?: Message;
  tone: 'good' | 'bad' | 'even';
}

/** What the player has selected but not yet confirmed. */
interface Picked {
  strength: number;
  defends: boolean;
  /** The defender's. */
  hitPointsLeft?: number;
}

export function outlookOf(forecast: Forecast, picked: Picked): Outlook {
  const strength = forecast.strength + picked.strength;
  switch (forecast.kind) {
    case 'quest': {
      const lead = strength - forecast.threat;
      const outcome = lead > 0 ? 'progress' : lead < 0 ? 'threat' : 'tie';
      return {
        sides: [
          [forecast.stat, strength],
          ['threat', forecast.threat],
        ],
        result: { key: `forecast.${outcome}`, params: { n: Math.abs(lead) } },
        caveat: forecast.reveals
          ? { key: 'forecast.reveals', params: { n: forecast.reveals } }
          : undefined,
        tone: lead > 0 ? 'good' : lead < 0 ? 'bad' : 'even',
      };
    }
    case 'defense': {
      const defended = forecast.defended || picked.defends;
      const defense = defended ? strength : 0;
      const n = Math.max(0, forecast.attack - defense);
      const fatal = n >= (picked.hitPointsLeft ?? Infinity);
      const outcome = !defended ? 'undefended' : fatal ? 'defenderFalls' : 'damage';
      return {
        sides: [
          ['attack', forecast.attack],
          ['defense', defense],
        ],
        result: { key: `forecast.${outcome}`, params: { n } },
        caveat: forecast.hiddenShadows
          ? { key: 'forecast.shadows', params: { n: forecast.hiddenShadows } }
          : undefined,
        tone: n === 0 ? 'good' : outcome === 'damage' ? 'even' : 'bad',
      };
    }
    case 'attack': {
      const n = Math.max(0, strength - forecast.defense);
      const left = forecast.hitPoints - n;
      const [result, caveat] =
        forecast.stat === 'attack'
          ? (['damage', 'hitPointsLeft'] as const)
          : (['progress', 'toWinOver'] as const);
      return {
        sides: [
          [forecast.stat, strength],
          ['defense', forecast.defense],
        ],
        result: { key: `forecast.${result}`, params: { n } },
        caveat: { key: `forecast.${caveat}`, params: { n: Math.max(0, left) } },
        tone: left <= 0 ? 'good' : 'even',
      };
    }
  }
}
