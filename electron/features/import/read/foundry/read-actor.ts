import * as input from '#shared/api/inputs.ts';
import { PUISSANT, scoreForExperience } from '#shared/characters/abilities.ts';
import { type Ability, characterFacts, type Role } from '#shared/characters/character.ts';
import { Refusal } from '#shared/refusal.ts';
import { someOf } from '#shared/words.ts';
import { explain } from '../../../../explain.ts';
import { onlyWhatIsSaid, type Reading } from '../reading.ts';
import { type Actor, type ActorItem, actorShape, unreadEffects, withEffects } from './actor.ts';
import { gearOf, ownFacts, plainName } from './actor-gear.ts';

function abilityOf(actor: Actor, { name, system }: ActorItem): Ability {
  const bonus = (kind: string, stored: number): number =>
    withEffects(actor, `bonuses.skills.${system.key}.${kind}`, stored);
  const experience = Math.round(((system.xp ?? 0) + bonus('xpMod', 0)) * bonus('xpCoeff', 1));
  const learned =
    system.xp === undefined ? (system.score ?? 0) : scoreForExperience(experience, system.accelerated);
  const puissant = bonus('bonus', 0) === PUISSANT;
  const score = Math.max(learned + bonus('bonus', 0), bonus('upgrade', 0)) - (puissant ? PUISSANT : 0);
  return { name: name.replace(/[()]/g, ''), score, specialty: system.speciality ?? '', puissant };
}

function roleOf({ type, system }: Actor): Role {
  const kind = system.charType?.value ?? '';
  if (type === 'beast') return 'beast';
  if (kind.startsWith('magus')) return 'magus';
  return kind === 'companion' ? 'companion' : 'grog';
}

function readStores({ name, items }: Actor): Partial<Reading> {
  const inhabitants = items.filter(({ type }) => /^(in)?habitant/.test(type)).map((one) => one.name);
  const stock = items
    .filter(({ type }) => ['weapon', 'armor', 'item', 'book', 'vis'].includes(type))
    .map((row) => {
      const { data: ifNew, error } = input.itemInput.safeParse(ownFacts(row, plainName(row.name)));
      const quantity = input.count.safeParse(Math.ceil(row.system.quantity ?? 1));
      if (!ifNew || !quantity.success)
        throw new Refusal(`${name}, “${row.name}”: ${explain(error ?? quantity.error)}`);
      return { item: { name: ifNew.name }, ifNew, quantity: quantity.data };
    });
  const doubts = [
    inhabitants.length > 0 &&
      `${name} lists ${someOf(inhabitants)} without Strength or gear. Import their own actor files to add them.`,
    stock.length === 0 && `${name} has nothing in its stores.`,
  ];
  return { stock, doubts: doubts.filter((doubt) => doubt !== false) };
}

/** An actor of the arm5e system for Foundry VTT: a character, a beast, or a covenant with its stores. */
export function readActor(document: unknown, fileName: string, role?: Role): Partial<Reading> {
  const { data: actor } = actorShape.safeParse(document);
  if (!actor)
    throw new Refusal(
      `${fileName} is JSON, but neither a Foundry arm5e actor nor an export of Liber Gregis.`,
    );
  if (actor.name.trim() === '') throw new Refusal(`${fileName} holds an actor with no name.`);
  if (actor.type === 'covenant') return readStores(actor);
  const score = (key: 'str' | 'sta' | 'dex' | 'qik'): number | null => {
    const stored = actor.system.characteristics?.[key]?.value;
    return stored === undefined ? null : withEffects(actor, `characteristics.${key}.value`, stored);
  };
  const strength = score('str');
  if (strength === null && actor.system.characteristics)
    throw new Refusal(`${fileName}: the Strength of ${actor.name} is missing or not a number.`);
  if (strength === null)
    return { doubts: [`${actor.name} is a ${actor.type} with no Strength, and is left out.`] };

  const has = (virtue: RegExp): boolean =>
    actor.items.some(({ type, name }) => /virtue|quality/i.test(type) && virtue.test(name));
  const character = characterFacts({
    name: actor.name,
    role: role ?? roleOf(actor),
    strength,
    size: withEffects(actor, 'vitals.siz.value', actor.system.vitals?.siz?.value ?? 0),
    stamina: score('sta'),
    dexterity: score('dex'),
    quickness: score('qik'),
    tough: has(/^tough$/i),
    greatBearer: has(/^great bearer/i),
    abilities: actor.items.filter(({ type }) => type === 'ability').map((row) => abilityOf(actor, row)),
  });
  const { gear, doubts } = gearOf(actor.items);
  const feet =
    character.role === 'beast' ? ['It is taken to be four-footed, which the file does not say.'] : [];
  return {
    characters: [
      onlyWhatIsSaid({ character, gear, doubts: [...feet, ...unreadEffects(actor), ...doubts] }, role),
    ],
  };
}
