import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { nameTask } from '#shared/tasks/bonuses.ts';
import { api } from '../api/client.ts';
import { Figure } from '../components/Figure.tsx';
import { Choice, type Option, Tick } from '../components/fields.tsx';
import { Facts } from '../components/Screen.tsx';

const EASE_FACTORS = Array.from({ length: 25 }, (_, value): Option => [value, String(value)]);

/** Who has gear that helps with a task, and what the Ease Factor becomes for them. */
export function TaskHelp({
  expeditionId,
  first = 'climbing',
}: {
  expeditionId?: number;
  first?: string;
}): ReactNode {
  const { data: tasks = [] } = useQuery(api.roster.tasks.queryOptions());
  const [chosen, setChosen] = useState<string>();
  const [roll, setRoll] = useState({
    easeFactor: 9,
    essential: false,
    hindrance: 'minor' as 'minor' | 'major',
  });
  const task =
    tasks.find((one) => (chosen ? nameTask(one) === chosen : one.task.includes(first))) ?? tasks[0];
  const { data: helped } = useQuery(
    api.roster.help.queryOptions(
      { ...roll, expeditionId, task: task ?? { ability: '', task: '' } },
      { enabled: task !== undefined },
    ),
  );
  return (
    <div className="stack">
      <div className="row">
        <Choice
          label="Task"
          value={task && nameTask(task)}
          onChange={({ target }) => setChosen(target.value)}
          options={tasks.map((one) => [nameTask(one), nameTask(one)])}
        />
        <Choice
          label="Ease Factor"
          narrow
          value={roll.easeFactor}
          onChange={({ target }) => setRoll({ ...roll, easeFactor: Number(target.value) })}
          options={EASE_FACTORS}
        />
      </div>
      {helped?.length === 0 && (
        <p className="muted">Nobody has gear for it, so it stays at {roll.easeFactor}.</p>
      )}
      <Facts
        facts={(helped ?? []).slice(0, 60).map(({ name, item, easeFactor, dropped }) => [
          `${name}: ${item}${dropped ? ', in the pack' : ''}`,
          <Figure key={name} of={`${name}: Ease Factor`} working={easeFactor.working}>
            {easeFactor.value}
          </Figure>,
        ])}
      />
      <div className="ticks">
        <Tick
          checked={roll.essential}
          onChange={({ target }) => setRoll({ ...roll, essential: target.checked })}
        >
          The tool is essential
        </Tick>
        <Tick
          checked={roll.hindrance === 'major'}
          onChange={({ target }) => setRoll({ ...roll, hindrance: target.checked ? 'major' : 'minor' })}
        >
          Poor gear hinders by 3
        </Tick>
      </div>
    </div>
  );
}
