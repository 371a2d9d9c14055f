import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { describeRole } from '#shared/characters/character.ts';
import { limitWorking } from '#shared/load/limits.ts';
import { ACTIVITIES, penaltyFor } from '#shared/load/penalties.ts';
import { formatLoad, formatPounds } from '#shared/load/weight.ts';
import { signed } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { Figure } from '../components/Figure.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { PanelHead } from '../components/PanelHead.tsx';
import { go } from '../components/route.ts';
import { Facts, Section } from '../components/Screen.tsx';
import { Belongings } from './Belongings.tsx';
import { CharacterDialog } from './CharacterDialog.tsx';
import { CombatTable, TotalFigure } from './CombatTable.tsx';
import { StandingGear } from './StandingGear.tsx';
import { CloneDialog, RetireDialog } from './service-dialogs.tsx';
import type { Sheet } from './sheet.ts';

const EFFORTS = [
  ['carry', 'Carries'],
  ['lift', 'Lifts'],
  ['drag', 'Drags'],
] as const;

function SheetHead({ sheet }: { sheet: Sheet }): ReactNode {
  const { character, awayOn } = sheet;
  const { id, name, status } = character;
  return (
    <PanelHead
      key={id}
      name={name}
      onEdit={() => openDialog(<CharacterDialog character={character} />)}
      onClose={() => go({ screen: 'roster' })}
      more={[
        ['Clone…', () => openDialog(<CloneDialog sheet={sheet} />)],
        ['History in the ledger', () => go({ screen: 'ledger', filter: { characterId: id } })],
        status === 'active' && ['Retire…', () => openDialog(<RetireDialog sheet={sheet} status="retired" />)],
        status === 'active' && [
          'Record a death…',
          () => openDialog(<RetireDialog sheet={sheet} status="dead" />),
        ],
        status === 'retired' && ['Recall to service', () => attempt(send.roster.recall.mutate({ id }))],
      ]}
    >
      {describeRole(character)}
      {!character.vehicle && ` · Strength ${signed(character.strength)} · Size ${signed(character.size)}`}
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

function SheetBody({ sheet }: { sheet: Sheet }): ReactNode {
  const { character, standing, limits, combatProfile } = sheet;
  const figures = {
    Load: formatLoad(standing.load),
    Burden: standing.burden,
    Encumbrance: standing.encumbrance,
  };
  const efforts = EFFORTS.filter(([effort]) => effort === 'carry' || !character.vehicle);
  return (
    <>
      <SheetHead sheet={sheet} />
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
      <StandingGear sheet={sheet} />
      {combatProfile && (
        <Section title="Combat">
          <CombatTable combatProfile={combatProfile} />
        </Section>
      )}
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
      </Section>
      {!character.vehicle && (
        <Section title="Penalties">
          <Facts
            facts={ACTIVITIES.map((activity) => [
              activity,
              <TotalFigure key={activity} of={activity} total={penaltyFor(activity, standing)} />,
            ])}
          />
        </Section>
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
