import type { ReactNode } from 'react';
import type { Character } from '#shared/characters/character.ts';
import { post, receive } from '../api/files.ts';
import { FormDialog } from '../components/Dialogs.tsx';

/** For one character, or else for the covenant and everyone in service. */
export function FoundryDialog({
  character,
}: {
  character?: Pick<Character, 'id' | 'name' | 'role'>;
}): ReactNode {
  const actor = character
    ? `a ${character.role === 'beast' ? 'beast' : 'player'} actor`
    : 'a covenant, player or beast actor for each';
  return (
    <FormDialog
      title={character ? `Export ${character.name} to Foundry` : 'Export to Foundry'}
      submit="Export"
      onSubmit={async () =>
        receive(await post('/api/export', { what: 'foundry', characterId: character?.id }), 'save')
      }
    >
      <p>
        {character
          ? 'One file, with their scores and all that they have.'
          : 'A zip with a file for the covenant and one for each character in service. Unpack it first.'}{' '}
        In Foundry, make {actor}, right-click it and choose Import Data.
      </p>
      <p>
        <strong>This export includes secrets:</strong> your notes, secret things and the true names of
        unidentified ones. A player who may open the actor can read them.
      </p>
    </FormDialog>
  );
}
