import type { CombatLine } from '../combat/combat.ts';
import type { Carrier } from '../expedition/carrier.ts';
import type { CombatProfile } from '../expedition/combat-profile.ts';
import { type FullManifest, foodByDay, type Manifest } from '../expedition/manifest.ts';
import {
  carrierCells,
  describeFood,
  describeRevision,
  particulars,
  remarks,
  whoHas,
} from '../expedition/manifest-words.ts';
import { nameThing } from '../expedition/thing.ts';
import { nameForPlayers, rewording, type Secrets, thingsForPlayers } from '../items/secrets.ts';
import { formatPounds } from '../load/weight.ts';
import { byName } from '../words.ts';
import { type Block, type Cell, type Document, figures, table, ticks, words } from './document.ts';

/** A carrier and their combat lines as players may know them. Every figure stays true. */
export function carrierForPlayers(
  secrets: Secrets,
  carrier: Carrier,
  profile: CombatProfile | null,
): [Carrier, CombatProfile | null] {
  // By the names that the things had then, which a frozen manifest keeps.
  const hidden = carrier.things.flatMap(({ itemId, name }): Secrets['words'] => {
    const item = secrets.items[itemId];
    return item ? [[name, nameForPlayers(item)]] : [];
  });
  if (hidden.length === 0) return [carrier, profile];
  const reword = rewording(hidden);
  const sayable = (texts: string[]): string[] => texts.flatMap((text) => reword(text) ?? []);
  const lines = (all: CombatLine[]): CombatLine[] =>
    all.flatMap((line) => {
      // A secret shield goes unnamed, and the weapon beside it keeps its line.
      const name = reword(
        hidden.reduce((text, [word, plain]) => (plain ? text : text.replace(` & ${word}`, '')), line.name),
      );
      const spannings = line.spannings?.filter((way) => reword(way.name) === way.name) ?? null;
      return name === null ? [] : { ...line, name, spannings, warnings: sayable(line.warnings) };
    });
  return [
    {
      ...carrier,
      things: thingsForPlayers(secrets, carrier.things).sort(byName),
      warnings: sayable(carrier.warnings),
    },
    profile && {
      ...profile,
      marching: lines(profile.marching),
      unladen: lines(profile.unladen),
      helps: profile.helps.filter(({ working }) => reword(working) === working),
    },
  ];
}

/** Without what is secret today, whenever it was frozen. The weight of that still counts. */
export function manifestForPlayers(secrets: Secrets, manifest: FullManifest): FullManifest {
  const carriers = manifest.carriers.map((carrier) =>
    carrierForPlayers(secrets, carrier, manifest.combatProfiles[carrier.id] ?? null),
  );
  return {
    ...manifest,
    carriers: carriers.map(([carrier]) => carrier),
    combatProfiles: Object.fromEntries(carriers.map(([{ id }, profile]) => [id, profile])),
    shared: thingsForPlayers(secrets, manifest.shared).sort(byName),
    pack: thingsForPlayers(secrets, manifest.pack).sort(byName),
    shortages: thingsForPlayers(secrets, manifest.shortages).sort(byName),
    leftBehind: thingsForPlayers(secrets, manifest.leftBehind).sort(byName),
    leftAtHome: thingsForPlayers(secrets, manifest.leftAtHome),
  };
}

function carrierRow(carrier: Carrier): Cell[] {
  const [name = '', ...cells] = carrierCells(carrier);
  return [
    { text: name, aside: carrier.title },
    ...cells.map((text, index) => ({ text, strong: index === 3 })),
  ];
}

export const manifestDocument = (manifest: Manifest): Document => ({
  above: `${manifest.covenant.name} · Expedition manifest`,
  title: manifest.name,
  edition: describeRevision(manifest),
  sections: [
    {
      title: '',
      blocks: [
        { type: 'facts', facts: particulars(manifest) },
        ...table(
          'Carriers',
          [
            words('Name'),
            figures('Str', 46),
            figures('Load', 30),
            figures('Burden', 34),
            figures('Enc. marching', 60),
            figures('Packs down', 52),
            figures('Room left', 82),
          ],
          manifest.carriers.map(carrierRow),
        ),
        ...table(
          `Shared gear, ${formatPounds(manifest.sharedWeight)}`,
          [
            words('Thing', 135),
            figures('Weight', 46),
            words('Who has it'),
            ticks('Out', 17),
            ticks('Back', 21),
            ticks('Lost', 19),
            ticks('Damaged', 42),
          ],
          manifest.shared.map((thing) => [
            nameThing(thing),
            formatPounds(thing.weight * thing.quantity),
            whoHas(thing).join(', '),
          ]),
        ),
        {
          type: 'tally',
          title: 'Food',
          text: describeFood(manifest),
          boxes: foodByDay(manifest).map(({ day, left }) => [
            `Day ${day}`,
            left < 0 ? 'short' : `${left} left`,
          ]),
        },
        { type: 'ruled', title: 'Loot and finds' },
        ...remarks(manifest).map(([title, text]): Block => ({ type: 'paragraph', title, text })),
      ],
    },
  ],
});
