import { artsIn } from '#shared/magic/arts.ts';
import { fold } from '#shared/words.ts';
import type { Sqlite } from './connection.ts';
import { deflate, inflate } from './deflated-json.ts';

// Plain SQL throughout, since the schema in the source moves on and this step must not.

/** Format 1 filed these under the kind of their moves, and only their wording tells them apart. */
const TRUE_KINDS: [kind: string, where: string][] = [
  ['joined', `kind = 'acquired' AND character_id NOTNULL AND summary LIKE '% joined the covenant'`],
  ['imported', `kind IN ('acquired', 'issued') AND summary LIKE '% brought up to date by an import'`],
  ['retired', `kind IN ('taken-back', 'lost') AND character_id NOTNULL AND summary LIKE '% retired'`],
  [
    'died',
    `kind IN ('taken-back', 'lost', 'road') AND character_id NOTNULL
      AND (summary LIKE '% died' OR summary LIKE '% was wrecked')`,
  ],
];

function giveItemsTheirKinds(sqlite: Sqlite): void {
  sqlite.exec(`UPDATE items SET key = 'penny', price_pence = coalesce(price_pence, 1)
    WHERE key ISNULL AND NOT bulk AND folded IN ('silver penny', 'silver pennies')`);
  const setVis = sqlite.prepare('UPDATE items SET vis = ? WHERE id = ?');
  const vis = sqlite.prepare<[], { id: number; name: string }>(
    `SELECT id, name FROM items WHERE category = 'vis'`,
  );
  for (const { id, name } of vis.all()) {
    const [art = null, ...others] = artsIn(name);
    setVis.run(JSON.stringify({ art: others.length > 0 ? null : art, form: '' }), id);
  }
}

const NEW_CARRIER_FIELDS = {
  vehicleFigures: null,
  intelligence: null,
  perception: null,
  presence: null,
  communication: null,
  birthYear: null,
  player: '',
  arts: {},
  personality: [],
  virtues: [],
  wounds: [],
  fatigue: { short: 0, long: 0 },
  rations: 'full',
  haul: null,
  handed: null,
  leftOutOfPack: 0,
  sharesHurt: false,
  keepsUp: false,
  thirstyDays: 0,
  inHand: null,
};

interface FormatOneManifest {
  prowess: object;
  carriers: object[];
}

const upgradeManifest = ({ prowess, carriers, ...manifest }: FormatOneManifest): object => ({
  ...manifest,
  combatProfiles: prowess,
  leftAtHome: [],
  journey: null,
  carriers: carriers.map((carrier) => ({ ...NEW_CARRIER_FIELDS, ...carrier })),
});

function upgradeManifests(sqlite: Sqlite): void {
  const read = sqlite.prepare<[number], string>('SELECT manifest FROM manifests WHERE id = ?').pluck();
  const write = sqlite.prepare('UPDATE manifests SET manifest = ? WHERE id = ?');
  for (const id of sqlite.prepare<[], number>('SELECT id FROM manifests').pluck().all())
    write.run(deflate(upgradeManifest(inflate(read.get(id) ?? '') as FormatOneManifest)), id);
}

function foldStoreNames(sqlite: Sqlite): void {
  const named = sqlite.prepare<[], { id: number; name: string }>(
    'SELECT id, name FROM holders WHERE name NOTNULL',
  );
  const setFolded = sqlite.prepare('UPDATE holders SET folded = ? WHERE id = ?');
  for (const { id, name } of named.all()) setFolded.run(fold(name), id);
}

/** Each character's usual kit starts as the gear now worn and the tools now kept. */
const USUAL_KITS = `INSERT INTO usual_kits (character_id, item_id, place, quantity)
  SELECT character_id, item_id, max(kind), sum(quantity)
  FROM balances JOIN holders ON holders.id = holder_id JOIN items ON items.id = item_id
  WHERE kind IN ('worn', 'tools') AND iif(key ISNULL, category NOT IN ('vis', 'book', 'enchanted'), key <> 'penny')
  GROUP BY character_id, item_id ORDER BY character_id, item_id`;

export function upgradeToFormat2(sqlite: Sqlite, alterTables: () => void): void {
  const hungry = sqlite
    .prepare(`SELECT hungry_days AS days, character_id AS id FROM members
      WHERE hungry_days > 0 AND expedition_id IN (SELECT id FROM expeditions WHERE status = 'away')`)
    .all();
  alterTables();
  const setHunger = sqlite.prepare('UPDATE characters SET hungry_days = :days WHERE id = :id');
  for (const row of hungry) setHunger.run(row);
  for (const [kind, where] of TRUE_KINDS) sqlite.exec(`UPDATE events SET kind = '${kind}' WHERE ${where}`);
  giveItemsTheirKinds(sqlite);
  foldStoreNames(sqlite);
  sqlite.exec(USUAL_KITS);
  upgradeManifests(sqlite);
}
