import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDate, type GameDate } from '#shared/covenant/calendar.ts';
import { api } from '../api/client.ts';
import { useCovenant } from '../api/covenant.ts';
import type { Outputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { openDialog } from '../components/overlays.tsx';
import { go } from '../components/route.ts';
import { Screen, Scrolls, Section } from '../components/Screen.tsx';
import { openHandout } from '../handout/HandoutDialog.tsx';
import { print } from '../printing/PrintDialog.tsx';
import { NoteDialog } from './NoteDialog.tsx';
import './chronicle.css';

type StoryLine = Outputs['chronicle']['page']['seasons'][number]['lines'][number];

function Line({ line, date }: { line: StoryLine; date: GameDate }): ReactNode {
  const { kind, text, secret, expeditionId } = line;
  const own = kind === 'note' || kind === 'secret-note';
  return (
    <li className={own ? 'own' : undefined}>
      {text}
      {/[\p{L}\d)]$/u.test(text) && '.'} {secret && <span className="tag">secret</span>}{' '}
      {own && (
        <Button
          look="icon"
          aria-label={`Reword “${text.slice(0, 40)}”`}
          onClick={() => openDialog(<NoteDialog line={{ ...line, date }} />)}
        >
          <Pencil />
        </Button>
      )}
      {kind === 'departed' && expeditionId && (
        <Button look="link" onClick={() => go({ screen: 'expeditions', id: expeditionId })}>
          Open the trip
        </Button>
      )}
    </li>
  );
}

function RollOfTheDead({ dead }: { dead: Outputs['chronicle']['dead'] }): ReactNode {
  return (
    <Section title="The roll of the dead">
      <ul className="roll">
        {dead.map(({ id, name, role, date, age, expedition }) => (
          <li key={id}>
            <button type="button" className="name" onClick={() => go({ screen: 'roster', id })}>
              {name}
            </button>
            <small>
              {[role, date !== null && formatDate(date), age !== null && `aged ${age}`, expedition]
                .filter(Boolean)
                .join(' · ')}
            </small>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function ChronicleScreen(): ReactNode {
  const pages = useInfiniteQuery(
    api.chronicle.page.infiniteQueryOptions({}, { getNextPageParam: ({ cursor }) => cursor }),
  );
  const { data: dead = [] } = useQuery(api.chronicle.dead.queryOptions());
  return (
    <Screen
      title="Chronicle"
      subtitle={`The story of ${useCovenant().settings.name}, the latest season first`}
      actions={
        <>
          <Button onClick={() => print({ kind: 'report' })}>Steward's report</Button>
          <Button onClick={openHandout}>Handout</Button>
          <Button look="button primary" onClick={() => openDialog(<NoteDialog />)}>
            Write a line
          </Button>
        </>
      }
      aside={dead.length > 0 && ['The dead', <RollOfTheDead key="dead" dead={dead} />]}
    >
      <Scrolls label="Chronicle" className="scrolls chronicle">
        <Loaded query={pages}>
          {(data) => {
            const seasons = data.pages.flatMap((page) => page.seasons);
            if (seasons.length === 0 && !pages.hasNextPage)
              return (
                <p className="empty">
                  Trips, finds, wounds and deaths are written here as they happen. You can add lines of your
                  own.
                </p>
              );
            return seasons.map(({ date, lines }) => (
              <section key={date} aria-label={formatDate(date)}>
                <h2>{formatDate(date)}</h2>
                <ul>
                  {lines.map((line) => (
                    <Line key={`${line.id} ${line.secret}`} line={line} date={date} />
                  ))}
                </ul>
              </section>
            ));
          }}
        </Loaded>
        {pages.hasNextPage && <Button onClick={() => pages.fetchNextPage()}>Earlier years</Button>}
      </Scrolls>
    </Screen>
  );
}
