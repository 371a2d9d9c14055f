import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { findAbility } from '#shared/characters/abilities.ts';
import { describeRole } from '#shared/characters/character.ts';
import { ageAt } from '#shared/characters/traits.ts';
import { vehicleFiguresOf } from '#shared/characters/vehicles.ts';
import { limitWorking } from '#shared/load/limits.ts';
import { formatLoad, formatPounds } from '#shared/load/weight.ts';
import { signed } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import { useCovenant } from '../api/covenant.ts';
import { Button } from '../components/Button.tsx';
import { Figure } from '../components/Figure.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { PanelHead } from '../components/PanelHead.tsx';
import { go } from '../components/route.ts';
import { Facts, Section } from '../components/Screen.tsx';
import { FoundryDialog } from '../export/FoundryDialog.tsx';
import { HealthControls } from '../health/HealthControls.tsx';
import { ImportDialog } from '../import/ImportDialog.tsx';
import { Belongings } from './Belongings.tsx';
import { CharacterDialog } from './CharacterDialog.tsx';
import { CombatTable } from './CombatTable.tsx';
import { Characteristics, Scores } from './Scores.tsx';
import { StandingGear } from './StandingGear.tsx';
import { CloneDialog, RetireDialog } from './service-dialogs.tsx';
import type { Sheet } from './sheet.ts';
import { crewName } from './VehicleFields.tsx';

const EFFORTS = [
  ['carry', 'Carries'],
  ['lift', 'Lifts'],
  ['drag', 'Drags'],
] as const;

function SheetHead({ sheet }: { sheet: Sheet }): ReactNode {
  const { character, awayOn } = sheet;
  const { id, name, status } = character;
  const age = ageAt(character, useCovenant().settings.date);
  return (
    <PanelHead
      key={id}
      name={name}
      onEdit={() => openDialog(<CharacterDialog character={character} />)}
      onClose={() => go({ screen: 'roster' })}
      more={[
        ['Clone…', () => openDialog(<CloneDialog sheet={sheet} />)],
        ['History in the ledger', () => go({ screen: 'ledger', filter: { characterId: id } })],
        status === 'active' &&
          !character.vehicle && [
            'Export to Foundry…',
            () => openDialog(<FoundryDialog character={character} />),
          ],
        status === 'active' && ['Retire…', () => openDialog(<RetireDialog sheet={sheet} status="retired" />)],
        status === 'active' && [
          'Record a death…',
          () => openDialog(<RetireDialog sheet={sheet} status="dead" />),
        ],
        status === 'retired' && ['Recall to service', () => attempt(send.roster.recall.mutate({ id }))],
      ]}
    >
      {describeRole(character)}
      {age !== null && ` · ${status === 'dead' ? `born ${character.birthYear}` : `age ${age}`}`}
      {!character.vehicle && ` · Size ${signed(character.size)}`}
      {character.player && ` · played by ${character.player}`}
      {status !== 'active' && ` · ${status}`}
      {awayOn && (
        <>
          {' · away on '}
          <Button look="link" onClick={() => go({ screen: 'expeditions', id: awayOn.id })}>
            {awayOn.name}
          </Button>
        </>
      )}
    </PanelHead>
  );
}

/** Open for those who have a weapon to fight with, and folded away for a scribe or an unarmed magus. */
function Combat({ sheet: { character, combatProfile } }: { sheet: Sheet }): ReactNode {
  if (!combatProfile) return null;
  const lines = combatProfile.marching;
  const shoots = findAbility(character, 'Crossbows') || lines.some(({ spannings }) => spannings);
  const table = (
    <CombatTable combatProfile={shoots ? combatProfile : { ...combatProfile, heaviestCrossbow: null }} />
  );
  return lines.some(({ unarmed }) => !unarmed) ? (
    <Section title="Combat">{table}</Section>
  ) : (
    <details key={character.id}>
      <summary>Combat, unarmed</summary>
      {table}
    </details>
  );
}

function Health({ sheet }: { sheet: Sheet }): ReactNode {
  const { character, awayOn } = sheet;
  if (character.vehicle || character.status !== 'active') return null;
  const { id } = character;
  const die = (): unknown =>
    awayOn
      ? attempt(send.health.hit.mutate({ id, hit: 'dead' }))
      : openDialog(<RetireDialog sheet={sheet} status="dead" />);
  return (
    <Section title="Health">
      <HealthControls id={id} onDeath={die} />
    </Section>
  );
}

function SheetBody({ sheet }: { sheet: Sheet }): ReactNode {
  const { character, standing, limits } = sheet;
  const figures = {
    Load: formatLoad(standing.load),
    Burden: standing.burden,
    Encumbrance: standing.encumbrance,
  };
  const efforts = EFFORTS.filter(([effort]) => effort === 'carry' || !character.vehicle);
  return (
    <>
      <SheetHead sheet={sheet} />
      {!character.vehicle && <Characteristics character={character} />}
      {!character.vehicle && <Scores character={character} />}
      <dl className="big-figures">
        {Object.entries(figures).map(([what, value]) => (
          <div key={what}>
            <dt>{what}</dt>
            <dd>
              <Figure of={`${character.name}: ${what}`} working={standing.working}>
                {value}
              </Figure>
            </dd>
          </div>
        ))}
      </dl>
      <Health sheet={sheet} />
      <StandingGear sheet={sheet} />
      <Combat sheet={sheet} />
      <Belongings sheet={sheet} />
      <Section title="Limits">
        <Facts
          facts={efforts.map(([effort, what]) => [
            what,
            character.vehicle ? (
              formatPounds(limits.carry)
            ) : (
              <Figure key={effort} of={what} working={limitWorking(character, effort)}>
                {formatPounds(limits[effort])}
              </Figure>
            ),
          ])}
        />
        {character.vehicle && (
          <Facts
            facts={[
              [crewName(character.vehicle), vehicleFiguresOf(character).crew],
              ['Pace', `${vehicleFiguresOf(character).milesPerDay} miles a day`],
            ]}
          />
        )}
      </Section>
      {character.sheet && (
        <details>
          <summary>The sheet as it was pasted</summary>
          <p className="pasted-sheet">{character.sheet}</p>
          <Button look="button small" onClick={() => openDialog(<ImportDialog pasted={character.sheet} />)}>
            Edit and import again…
          </Button>
        </details>
      )}
      {character.notes && (
        <Section title="Notes">
          <p className="notes">{character.notes}</p>
        </Section>
      )}
    </>
  );
}

export function CharacterSheet({ id }: { id: number }): ReactNode {
  return (
    <Loaded query={useQuery(api.roster.sheet.queryOptions({ id }))}>
      {(sheet) => <SheetBody sheet={sheet} />}
    </Loaded>
  );
}
