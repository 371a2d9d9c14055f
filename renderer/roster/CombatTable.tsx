import { type ReactNode, useState } from 'react';
import { COMBAT_TOTALS, type CombatLine } from '#shared/combat/combat.ts';
import { describeSpanning } from '#shared/combat/spanning.ts';
import type { CombatProfile } from '#shared/expedition/combat-profile.ts';
import { formatTotal, type Total } from '#shared/total.ts';
import { capitalized, signed } from '#shared/words.ts';
import { CopyTable } from '../components/CopyTable.tsx';
import { Figure } from '../components/Figure.tsx';
import { Facts, Sentences, Switch } from '../components/Screen.tsx';

export function TotalFigure({ of, total }: { of: string; total: Total | null }): ReactNode {
  return total ? (
    <Figure of={of} working={total.working}>
      {formatTotal(total)}
    </Figure>
  ) : (
    formatTotal(total)
  );
}

export const missileNotes = ({ range, rating, spannings }: CombatLine): string[] => [
  ...(range === null ? [] : [`Range ${range}${rating === null ? '' : `, rated ${signed(rating)}`}`]),
  ...(spannings ?? []).map((way) => capitalized(describeSpanning(way))),
];

function Line({ line }: { line: CombatLine }): ReactNode {
  const notes = missileNotes(line);
  return (
    <tbody>
      <tr>
        <th scope="row">{line.name}</th>
        {COMBAT_TOTALS.map(([total, heading]) => (
          <td key={total} className="number">
            <TotalFigure of={`${line.name}: ${heading}`} total={line[total]} />
          </td>
        ))}
      </tr>
      {notes.length + line.warnings.length > 0 && (
        <tr>
          <td colSpan={5}>
            <Sentences className="muted" lines={notes} />
            <Sentences className="warnings" lines={line.warnings} />
          </td>
        </tr>
      )}
    </tbody>
  );
}

export function CombatTable({
  combatProfile,
  packsDown = false,
}: {
  combatProfile: CombatProfile;
  packsDown?: boolean;
}): ReactNode {
  const [state, setState] = useState<'marching' | 'unladen'>(packsDown ? 'unladen' : 'marching');
  const { soak, heaviestCrossbow, forcedMarch, helps } = combatProfile;
  const differs = JSON.stringify(combatProfile.marching) !== JSON.stringify(combatProfile.unladen);
  return (
    <>
      {differs && (
        <Switch
          label="Combat totals"
          current={state}
          onChoose={setState}
          choices={[
            ['marching', 'Marching'],
            ['unladen', 'Packs down'],
          ]}
        />
      )}
      <table className="plain combat" aria-label="Combat totals">
        <thead>
          <tr>
            <th>
              In hand
              <CopyTable />
            </th>
            {COMBAT_TOTALS.map(([total, heading]) => (
              <th key={total} className="number">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        {combatProfile[state].map((line) => (
          <Line key={line.name} line={line} />
        ))}
      </table>
      <Facts
        facts={[
          ['Soak', <TotalFigure key="soak" of="Soak" total={soak} />],
          heaviestCrossbow !== null && [
            'Heaviest crossbow',
            <Figure key="crossbow" of="Heaviest crossbow" working={heaviestCrossbow.working}>
              {heaviestCrossbow.value < 0 ? 'none' : signed(heaviestCrossbow.value)}
            </Figure>,
          ],
          [
            'Forced march',
            <Figure
              key="march"
              of="Forced march"
              working={forcedMarch.working}
            >{`${forcedMarch.value ?? '?'} miles`}</Figure>,
          ],
          ...helps.map(
            (help) =>
              [
                `Ease Factor for ${help.task}`,
                <TotalFigure key={help.task} of={help.task} total={help} />,
              ] as const,
          ),
        ]}
      />
    </>
  );
}
