import { ROLE_NAMES, ROLES, type Role } from '#shared/character.ts';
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
  BY_WORD.get(fold(text)) ?? BY_WORD.get(fold(text).replace(/s$/, ''));

/** By the last word of the name itself: a "pack mule" is a beast, and a "master of horse" is not. */
export const roleWithin = (text: string): Role | undefined =>
  roleCalled(
    fold(text)
      .split(/ ?[(,]| of /)[0]
      ?.split(' ')
      .at(-1) ?? '',
  );
