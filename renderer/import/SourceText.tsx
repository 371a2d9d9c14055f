import { type ReactNode, useState } from 'react';
import { counted } from '#shared/words.ts';
import { Button } from '../components/Button.tsx';
import { Tick } from '../components/fields.tsx';
import type { Report } from './review.ts';

type Text = Report['texts'][number];
type Line = Text['lines'][number];

const PAGE = 200;

const hasUnread = ({ parts }: Line): boolean => parts.some(({ mark }) => mark === 'unread');

function MarkedLine({ line }: { line: Line }): ReactNode {
  return (
    <>
      <li>
        <span className="number">{line.number}</span>
        <span className="flag">{hasUnread(line) && 'not read'}</span>
        <span>
          {[...line.parts.entries()].map(([index, { text, mark }]) =>
            mark === 'unread' ? (
              <mark key={index}>{text}</mark>
            ) : (
              <span key={index} className={mark}>
                {text}
              </span>
            ),
          )}
        </span>
      </li>
      {line.skipped && <li className="skipped">and {counted(line.skipped, 'more line')} not read</li>}
    </>
  );
}

/** A text without its markup, with what was not read marked. */
export function SourceText({ text: { name, lines, unread } }: { text: Text }): ReactNode {
  const [onlyUnread, setOnlyUnread] = useState(false);
  const [shown, setShown] = useState(PAGE);
  const listed = onlyUnread ? lines.filter(hasUnread) : lines;
  return (
    <details className="source" open={unread > 0}>
      <summary>
        {name}: {unread > 0 ? `something is not read in ${counted(unread, 'line')}` : 'all of it is read'}
      </summary>
      <div className="row source-key">
        <small>
          Read · <mark>Not read</mark> · <span className="known">Understood, and not needed</span>
        </small>
        {unread > 0 && (
          <Tick checked={onlyUnread} onChange={({ target }) => setOnlyUnread(target.checked)}>
            Only what is not read
          </Tick>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must be reached by keyboard. */}
      <section className="source-lines" aria-label={`The text of ${name}`} tabIndex={0}>
        <ol>
          {[...listed.slice(0, shown).entries()].map(([index, line]) => (
            <MarkedLine key={index} line={line} />
          ))}
        </ol>
        {listed.length > shown && (
          <Button look="button small" onClick={() => setShown(shown + PAGE * 2)}>
            Show more lines
          </Button>
        )}
      </section>
    </details>
  );
}
