import type { CombatLine } from '#shared/combat/combat.ts';
import { lineInHand } from '#shared/combat/in-hand.ts';
import { soakOf } from '#shared/combat/soak.ts';
import { combatProfileOf } from '#shared/expedition/combat-profile.ts';
import { loadFiguresOf, loadsOf } from '#shared/expedition/loading.ts';
import type { Traveller } from '#shared/expedition/party.ts';
import type { Health } from '#shared/health/health.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Total } from '#shared/total.ts';
import type { Db } from '../../document/connection.ts';
import type { Done } from '../../session/session.ts';
import { readSettings } from '../../store/settings.ts';
import { Road } from './road.ts';

export interface Fighter extends Pick<Health, 'wounds' | 'fatigue'>, Pick<Traveller, 'state' | 'group'> {
  id: number;
  name: string;
  virtues: string[];
  /** As they stand, with the pack down or up. Null for a beast. */
  line: CombatLine | null;
  /** The names of all their lines. */
  choices: string[];
  soak: Total;
}

/** The living, people first. */
export function readFight(db: Db, { id }: { id: number }): Fighter[] {
  const party = new Road(db, id).party();
  const { weighPacks, houseRules } = readSettings(db);
  const loads = loadsOf(party, weighPacks);
  return party
    .filter(({ state, character }) => state !== 'dead' && !character.vehicle)
    .map((member) => {
      const { character, state, group, packsDown, inHand } = member;
      const { name, virtues, wounds, fatigue } = character;
      const profile = combatProfileOf(
        member,
        loadFiguresOf(member, loads.get(character.id) ?? []),
        houseRules,
      );
      const lines = profile?.[packsDown ? 'unladen' : 'marching'] ?? [];
      return {
        ...{ id: character.id, name, virtues, wounds, fatigue, state, group },
        line: lineInHand(lines, inHand) ?? null,
        choices: [...new Set(lines.map((line) => line.name))],
        soak: profile?.soak ?? soakOf(character, []),
      };
    })
    .sort((a, b) => a.group - b.group || Number(!a.line) - Number(!b.line));
}

export function takeInHand(
  db: Db,
  { id, characterId, inHand }: { id: number; characterId: number; inHand: string },
): Done {
  const road = new Road(db, id);
  const { name } = road.member(characterId).character;
  if (!readFight(db, { id }).some((one) => one.id === characterId && one.choices.includes(inHand)))
    throw new Refusal(`${name} has no such weapon to hand.`);
  road.update([characterId], { inHand });
  return { label: `${name} changes to ${inHand}` };
}
