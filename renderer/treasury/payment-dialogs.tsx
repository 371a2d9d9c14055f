import type { ReactNode } from 'react';
import { formatMoney, parsePounds } from '#shared/money/money.ts';
import { send } from '../api/client.ts';
import { FormDialog } from '../components/Dialogs.tsx';
import { Field } from '../components/fields.tsx';

const WAYS = {
  pay: { verb: 'Pay', other: 'For', example: 'a mule' },
  receive: { verb: 'Receive', other: 'From', example: 'the abbot' },
  borrow: { verb: 'Borrow', other: 'From', example: 'the bishop' },
};

export function PaymentDialog({ way }: { way: keyof typeof WAYS }): ReactNode {
  const { verb, other, example } = WAYS[way];
  return (
    <FormDialog
      title={`${verb} silver`}
      submit={verb}
      onSubmit={(typed) => {
        const [pence, words] = [parsePounds(typed.text('sum')), typed.text('other').trim()];
        return way === 'borrow'
          ? send.treasury.borrow.mutate({ pence, from: words })
          : send.treasury[way].mutate({ pence, what: words && `${other.toLowerCase()} ${words}` });
      }}
    >
      <div className="row">
        <Field label="Sum, in pounds or as 12s 6d" name="sum" autoFocus />
        <Field label={other} name="other" placeholder={example} />
      </div>
    </FormDialog>
  );
}

export function CountDialog({ treasury }: { treasury: number }): ReactNode {
  return (
    <FormDialog
      title="Count the silver"
      submit="Save"
      onSubmit={(typed) => send.treasury.count.mutate({ pence: parsePounds(typed.text('sum')) })}
    >
      <Field
        label="The covenant has"
        name="sum"
        defaultValue={formatMoney(treasury)}
        autoFocus
        onFocus={({ target }) => target.select()}
      />
      <p className="muted">
        For an opening balance, or to put a mistake right. It counts as neither income nor a sundry.
      </p>
    </FormDialog>
  );
}
