import type { ReactNode } from 'react';
import { type CovenantSettings, DEFAULT_SETTINGS } from '#shared/covenant/settings.ts';
import { parseWhole } from '#shared/typed/figures.ts';
import { send } from '../api/client.ts';
import { useCovenant } from '../api/covenant.ts';
import { Button } from '../components/Button.tsx';
import { DateFields, typedDate } from '../components/entry-fields.tsx';
import { changedFields, Form } from '../components/Form.tsx';
import { Choice, Field } from '../components/fields.tsx';
import { LiveInput, LiveTick } from '../components/live-fields.tsx';
import { attempt } from '../components/Notices.tsx';
import { Screen, Section } from '../components/Screen.tsx';
import { theme } from '../components/theme.ts';
import { ExportButtons } from '../export/ExportButtons.tsx';
import { CloseSeasonButton } from '../seasons/CloseSeason.tsx';
import { Backups } from './Backups.tsx';
import { BuildPoints } from './BuildPoints.tsx';

const change = (changes: Partial<CovenantSettings>): Promise<unknown> =>
  send.covenant.changeSettings.mutate(changes);

function Rulings({ weighPacks, packFoodDays, houseRules }: CovenantSettings): ReactNode {
  return (
    <Section title="Rulings">
      <LiveTick checked={houseRules} onChange={(on) => change({ houseRules: on })}>
        House rules for bows and crossbows
      </LiveTick>
      <LiveTick checked={weighPacks} onChange={(on) => change({ weighPacks: on })}>
        Count a pack by what is in it, not as Load 4
      </LiveTick>
      <LiveTick
        checked={packFoodDays === null}
        onChange={(all) => change({ packFoodDays: all ? null : DEFAULT_SETTINGS.packFoodDays })}
      >
        All of a grog's food goes in the pack, however long the trip
      </LiveTick>
      {packFoodDays !== null && (
        <p className="inline-field">
          A pack holds{' '}
          <LiveInput
            aria-label="Days of food in a pack"
            value={String(packFoodDays)}
            onCommit={(typed) => change({ packFoodDays: parseWhole('Days of food', typed) })}
          />{' '}
          days' food; the rest is shared out.
        </p>
      )}
    </Section>
  );
}

export function CovenantScreen(): ReactNode {
  const { settings, path, log } = useCovenant();
  const { name, date } = settings;
  return (
    <Screen
      title="Covenant"
      subtitle={path}
      actions={<Button onClick={() => attempt(send.covenant.close.mutate())}>Close this covenant</Button>}
    >
      <div className="scrolls columns">
        <Section title="The saga">
          <Form
            key={`${name} ${date}`}
            className="row"
            onSubmit={(typed) =>
              change(changedFields({ name, date }, { name: typed.text('name'), date: typedDate(typed) }))
            }
          >
            <Field label="Name" name="name" defaultValue={name} />
            <DateFields date={date} />
            <Button type="submit">Save</Button>
          </Form>
          <CloseSeasonButton look="button" />
        </Section>
        <Rulings {...settings} />
        <BuildPoints />
        <Section title="Export">
          <p className="muted">Each of these can be edited and imported again.</p>
          <ExportButtons />
        </Section>
        <Section title="Appearance">
          <div className="row">
            <Choice
              label="Theme"
              value={theme.use()}
              onChange={({ target }) => theme.set(target.value)}
              options={[
                ['system', 'As the system has it'],
                ['light', 'Light'],
                ['dark', 'Dark'],
              ]}
            />
          </div>
        </Section>
        <Backups />
        <Section title="If something goes wrong">
          <p className="muted">Faults are written to a log, which you can attach to a bug report: {log}</p>
        </Section>
      </div>
    </Screen>
  );
}
