import type { ReactNode } from 'react';
import type { Coverage } from '#shared/library/coverage.ts';
import { abbreviate } from '#shared/magic/arts.ts';
import { counted } from '#shared/words.ts';

const describe = ({ art, summa, tractatus, tractatusQuality }: Coverage): string =>
  `${art}: ${summa ? `summa of level ${summa.level ?? '?'}, quality ${summa.quality ?? '?'}` : 'no summa'}; ${
    tractatus > 0
      ? `${counted(tractatus, 'tractatus', 'tractatus')}, quality ${tractatusQuality} in all`
      : 'no tractatus'
  }`;

interface Props {
  coverage: Coverage[];
  chosen: string;
  onChoose(art: string): void;
}

/** Where the library is strong and where it is weak. Each Art is also the filter for its texts. */
export function ArtsGlance({ coverage, chosen, onChoose }: Props): ReactNode {
  const highest = Math.max(20, ...coverage.map(({ summa }) => summa?.level ?? 0));
  return (
    <fieldset className="arts-glance" aria-label="The library by Art">
      <div aria-hidden>
        <span>Best summa, level</span>
        <span>Art</span>
        <span>Its quality</span>
        <span>Tractatus</span>
      </div>
      {coverage.map((one) => {
        const { art, summa, tractatus } = one;
        return (
          <button
            key={art}
            type="button"
            title={describe(one)}
            aria-pressed={art === chosen}
            onClick={() => onChoose(art === chosen ? '' : art)}
          >
            <span aria-hidden>
              {summa ? (summa.level ?? '?') : <small>—</small>}
              <i style={{ height: `${(2.4 * (summa?.level ?? 0)) / highest}rem` }} />
            </span>
            <b aria-hidden>{abbreviate(art)}</b>
            <span aria-hidden>{summa?.quality ?? '·'}</span>
            <span aria-hidden>{tractatus || '·'}</span>
            <span className="unseen">{describe(one)}</span>
          </button>
        );
      })}
    </fieldset>
  );
}
