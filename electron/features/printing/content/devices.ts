import { describeUses, effectFigures, takesCharge } from '#shared/devices/effects.ts';
import { type Block, type Cell, table, words } from '#shared/documents/document.ts';
import { isKnown, type Secrets, thingsForPlayers } from '#shared/items/secrets.ts';
import { byName, counted, stackName } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import { among } from '../../../document/rows.ts';
import { balances } from '../../../document/schema.ts';
import { describeHolder, readHolder } from '../../../store/holders.ts';
import { readStacks } from '../../../store/stock.ts';
import { readDevices } from '../../devices/list.ts';

/** A row for each effect. */
export const knownDevices = (db: Db, secrets: Secrets): Block[] =>
  table(
    'Enchanted things',
    [words('Device'), words('Effect'), words('Uses')],
    readDevices(db)
      .filter(({ id }) => isKnown(secrets, id))
      .flatMap(({ item, quantity, stacks }) =>
        (item.effects ?? [undefined]).map((effect): Cell[] => [
          {
            text: stackName(item.name, quantity),
            aside: [...new Set(stacks.map(({ holder }) => holder))].join(', '),
          },
          effect
            ? {
                text: effect.name,
                aside: [
                  effectFigures(effect),
                  effect.penetration > 0 && `Penetration ${effect.penetration}`,
                  effect.trigger,
                ]
                  .filter(Boolean)
                  .join(', '),
              }
            : '',
          takesCharge(item, effect)
            ? counted(item.charges ?? 0, 'charge')
            : effect
              ? describeUses(effect)
              : '',
        ]),
      ),
  );

/** Of every kind together and uncounted, so that the list does not say which is enchanted, or how many pawns. */
export function unidentifiedThings(db: Db, secrets: Secrets): Block[] {
  const stacks = readStacks(db, among(balances.itemId, Object.keys(secrets.items).map(Number)));
  return table(
    'Not yet identified',
    [words('Thing'), words('Where')],
    thingsForPlayers(
      secrets,
      stacks.map((stack) => ({ ...stack, name: '' })),
    )
      .sort(byName)
      .map(({ name, holderId }) => [name, describeHolder(readHolder(db, holderId))]),
  );
}
