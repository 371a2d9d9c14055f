import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../api/client.ts';
import { Choice, Field, nameOptions, Tick } from '../components/fields.tsx';
import { RoadEventDialog } from './RoadEventDialog.tsx';
import { groupName, type RoadView } from './use-road.ts';

export interface RoadProps {
  id: number;
  road: RoadView;
}

/** Which group it happens to, asked only once the party has split. */
export function useGroup(road: RoadView): [group: number, choice: ReactNode] {
  const [group, setGroup] = useState(road.groups[0]?.group ?? 0);
  const options = road.groups.map((one) => [one.group, groupName(road, one.group)] as const);
  return [
    group,
    options.length > 1 && (
      <Choice
        key="group"
        label="Group"
        value={group}
        onChange={({ target }) => setGroup(Number(target.value))}
        options={options}
      />
    ),
  ];
}

export function LootDialog({ id, road }: RoadProps): ReactNode {
  const [line, setLine] = useState('');
  const [group, groupChoice] = useGroup(road);
  return (
    <RoadEventDialog
      id={id}
      title="Loot"
      event={line.trim() === '' ? null : { kind: 'loot', line, group }}
      submit="Take it"
      without="Cache it all"
    >
      <div className="row">
        <Field
          label="What is found"
          autoFocus
          placeholder="300 lb silver; 3 chests 40 lb each; a gold diadem, 1 lb, £12"
          value={line}
          onChange={({ target }) => setLine(target.value)}
        />
        {groupChoice}
      </div>
    </RoadEventDialog>
  );
}

export function RepackDialog({ id, road }: RoadProps): ReactNode {
  const [group, groupChoice] = useGroup(road);
  const [afresh, setAfresh] = useState(false);
  return (
    <RoadEventDialog
      id={id}
      title="Share out again"
      event={{ kind: 'repack', group, afresh }}
      submit="Hand over"
    >
      {groupChoice}
      <Tick checked={afresh} onChange={({ target }) => setAfresh(target.checked)}>
        Move what I pinned or handed over, too
      </Tick>
    </RoadEventDialog>
  );
}

/** One of a list, the first unless another is chosen. */
export function useOneOf(
  label: string,
  things: { id: number; name: string }[],
  none: string,
): [id: number | undefined, choice: ReactNode] {
  const [chosen, setChosen] = useState<number>();
  const id = chosen ?? things[0]?.id;
  return [
    id,
    id ? (
      <Choice
        key="one"
        label={label}
        autoFocus
        value={id}
        onChange={({ target }) => setChosen(Number(target.value))}
        options={nameOptions(things)}
      />
    ) : (
      <p key="none">{none}</p>
    ),
  ];
}

export function JoinDialog({ id, road }: RoadProps): ReactNode {
  const atHome =
    useQuery(api.roster.names.queryOptions()).data?.filter(
      ({ status, awayOn }) => status === 'active' && !awayOn,
    ) ?? [];
  const [characterId, whoChoice] = useOneOf('Who', atHome, 'Nobody is left at home.');
  const [group, groupChoice] = useGroup(road);
  return (
    <RoadEventDialog
      id={id}
      title="A latecomer joins"
      event={characterId ? { kind: 'join', characterId, group } : null}
      submit="Join and hand over"
      without="Join, and move no gear"
    >
      <div className="row">
        {whoChoice}
        {groupChoice}
      </div>
      <small>They bring a pack and their own food from the stores; what the stores lack is acquired.</small>
    </RoadEventDialog>
  );
}
