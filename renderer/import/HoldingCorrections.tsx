import { type ReactNode, useState } from 'react';
import { BOUNDS } from '#shared/bounds.ts';
import { parseWithin } from '#shared/typed/figures.ts';
import { Button } from '../components/Button.tsx';
import { Problem } from '../components/Loaded.tsx';
import { CorrectionField } from './CorrectionField.tsx';
import type { Choices, Report, ReviewProps } from './review.ts';

type Props = Omit<ReviewProps, 'report'> & { holding: Report['correctable'][number]; shownAs: string };

/** The way to put right the name or the figures of some vis, a book, a device or a source. */
export function HoldingCorrections({ holding, shownAs, choices, choose }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const [problem, setProblem] = useState<unknown>(null);
  const made = choices.holdings?.[holding.key];
  const correct = (changes: NonNullable<Choices['holdings']>[string]): void =>
    choose({ holdings: { ...choices.holdings, [holding.key]: { ...made, ...changes } } });
  return (
    <>
      <Button
        look="link"
        aria-expanded={open}
        aria-label={`Correct ${shownAs}`}
        onClick={() => setOpen(!open)}
      >
        Correct
      </Button>
      {open && (
        <fieldset className="correction" aria-label={`Corrections to ${shownAs}`}>
          <div className="row">
            {holding.name !== null && (
              <CorrectionField
                label="Name"
                value={holding.name}
                take={(name) => correct({ name: name.slice(0, BOUNDS.nameLength) || undefined })}
                setProblem={setProblem}
              />
            )}
            {holding.figures.map(({ label, value, least, most }) => (
              <CorrectionField
                key={label}
                narrow
                label={label}
                value={String(value ?? '')}
                take={(typed) =>
                  correct({ figures: { ...made?.figures, [label]: parseWithin(label, typed, least, most) } })
                }
                setProblem={setProblem}
              />
            ))}
          </div>
          {problem !== null && <Problem error={problem} />}
        </fieldset>
      )}
    </>
  );
}
