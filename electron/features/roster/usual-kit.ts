import { Refusal } from '#shared/refusal.ts';
import { stackName } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import type { Done } from '../../session/session.ts';
import { readCharacter, requireInService } from '../../store/characters.ts';
import { usualPlace } from '../../store/gear.ts';
import { readItem } from '../../store/items.ts';
import { resolveThing, type ThingInput } from '../../store/resolve-thing.ts';
import { belongsInKit, readUsualKits, setUsualLine } from '../../store/usual-kit.ts';

/** Says how many of a thing the character usually has, and moves nothing. */
export function setUsualThing(db: Db, { id, thing }: { id: number; thing: ThingInput }): Done {
  const { name } = requireInService(db, id);
  const { item, quantity } = resolveThing(db, thing);
  if (!belongsInKit(item))
    throw new Refusal(`${item.name} cannot be bought again, so it cannot be part of a usual kit.`);
  const line = readUsualKits(db, [id])
    .get(id)
    ?.find((usual) => usual.item.id === item.id);
  setUsualLine(db, { characterId: id, itemId: item.id, quantity, place: line?.place ?? usualPlace(item) });
  return { label: `Put ${stackName(item.name, quantity)} in ${name}'s usual kit` };
}

export function dropUsualThing(db: Db, { id, itemId }: { id: number; itemId: number }): Done {
  setUsualLine(db, { characterId: id, itemId, quantity: 0, place: 'worn' });
  return { label: `Take ${readItem(db, itemId).name} out of ${readCharacter(db, id).name}'s usual kit` };
}
