import { ROLE_NAMES, ROLES, type Role } from '#shared/characters/character.ts';
import { fold } from '#shared/words.ts';

const OTHER_WORDS: Record<Role, string> = {
  magus: 'maga magae mage wizard',
  grog: 'custos custodes turb',
  companion: 'consors',
  beast: 'animal mount horse warhorse packhorse pony ponies mule donkey ox oxen',
  cart: 'wagon',
};

const BY_WORD = new Map(
  ROLES.flatMap((role) =>
    [role, ROLE_NAMES[role].many, ...OTHER_WORDS[role].split(' ')].map((word) => [word, role] as const),
  ),
);

export const roleCalled = (text: string): Role | undefined =>
  BY_WORD.get(fold(text)) ??
  BY_WORD.get(fold(text).replace(/\.$/, '')) ??
  BY_WORD.get(fold(text).replace(/s\.?$/, ''));

/** "Pack mule" and "Magus (Bonisagus)" name a role; "groom for the horses" only mentions one. */
export const roleWithin = (text: string): Role | undefined =>
  roleCalled(/^(?:\S+ )?(\S+?)(?: ?[(,].*)?$/.exec(fold(text))?.[1] ?? '');
