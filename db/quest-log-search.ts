// Questions asked of the whole quest log.
import type { Filter, QuestTally, Subject, Tally } from '#shared/quest-log/filter.ts';
import type { Db } from './open.ts';

const CONDITIONS: Record<keyof Filter, string> = {
  quest: 'quest_key = :quest',
  deck: 'id IN (SELECT entry_id FROM quest_log_seats WHERE deck_key = :deck)',
  version: 'id IN (SELECT entry_id FROM quest_log_seats WHERE version_id = :version)',
  hero: 'id IN (SELECT entry_id FROM quest_log_heroes WHERE hero_key = :hero)',
  player: 'id IN (SELECT entry_id FROM quest_log_seats WHERE player_key = :player)',
  players: 'players = :players',
  mode: 'mode = :mode',
  outcome: 'outcome = :outcome',
  source: `CASE :source WHEN 'tabletop' THEN ending IS NULL WHEN 'app' THEN ending IS NOT NULL
    ELSE ending IS NOT NULL AND NOT assisted AND NOT rewound END`,
  from: 'date >= :from',
  to: 'date <= :to',
};

function where(filter: Filter): string {
  const used = Object.entries(CONDITIONS).filter(([name]) => filter[name as keyof Filter]);
  return ['hidden IS NULL', ...used.map(([, condition]) => condition)].join(' AND ');
}

/** The latest first. */
export function findEntries(db: Db, filter: Filter): { ids: number[]; wins: number } {
  const from = `FROM quest_log WHERE ${where(filter)}`;
  const numbers = (sql: string): number[] => db.prepare<[Filter], number>(sql).pluck().all(filter);
  const [wins = 0] = numbers(`SELECT count(*) ${from} AND outcome = 'win'`);
  return { ids: numbers(`SELECT id ${from} ORDER BY date DESC, id DESC`), wins };
}

const TALLY = "count(*) AS games, sum(outcome = 'win') AS wins, min(score) AS best";

/** Each entry with each of its keys once, though two seats may share a deck or a player. */
const KEYS: Record<Subject, string> = {
  quest: 'SELECT id AS entry_id, quest_key AS key FROM quest_log',
  deck: 'SELECT DISTINCT entry_id, deck_key AS key FROM quest_log_seats',
  version: 'SELECT DISTINCT entry_id, CAST(version_id AS TEXT) AS key FROM quest_log_seats',
  hero: 'SELECT entry_id, hero_key AS key FROM quest_log_heroes',
  player: 'SELECT DISTINCT entry_id, player_key AS key FROM quest_log_seats',
};

type KeyTally = Tally & { key: string; latest: number };

/** The most played first. `latest` is the last entry written with that key. */
export function tallyBy(db: Db, subject: Subject, filter: Filter): KeyTally[] {
  return db
    .prepare<[Filter], KeyTally>(
      `SELECT key, ${TALLY}, max(id) AS latest
       FROM (${KEYS[subject]}) CROSS JOIN quest_log ON id = entry_id
       WHERE key IS NOT NULL AND ${where(filter)}
       GROUP BY key ORDER BY games DESC, latest DESC`,
    )
    .all(filter);
}

export function tallyQuests(db: Db, filter: Filter): QuestTally[] {
  return db
    .prepare<[Filter], QuestTally>(
      `SELECT quest_key AS quest, mode, ${TALLY} FROM quest_log WHERE ${where(filter)}
       GROUP BY quest_key, mode`,
    )
    .all(filter);
}
