import type { ReactNode } from 'react';
import { Dialog, Heading } from 'react-aria-components';
import { Form, type FormValues } from './Form.tsx';
import { closeDialog, currentDialog } from './overlays.tsx';

interface Props {
  title: string;
  wide?: boolean;
  children: ReactNode;
}

function Frame({ title, wide, children }: Props): ReactNode {
  return (
    <Dialog className={wide ? 'dialog wide' : 'dialog'}>
      <Heading slot="title">{title}</Heading>
      {children}
    </Dialog>
  );
}

/** For what takes effect as it is changed, or only informs. */
export function PlainDialog({ actions, children, ...frame }: Props & { actions?: ReactNode }): ReactNode {
  return (
    <Frame {...frame}>
      <div className="dialog-body">{children}</div>
      <footer>
        <button type="button" className="button" onClick={closeDialog}>
          Done
        </button>
        {actions}
      </footer>
    </Frame>
  );
}

interface FormProps extends Props {
  /** The main button's words, or buttons of the dialog's own. */
  submit: ReactNode;
  onSubmit(typed: FormValues): Promise<unknown>;
}

export function FormDialog({ submit, onSubmit, children, ...frame }: FormProps): ReactNode {
  async function submitAndClose(typed: FormValues): Promise<unknown> {
    const self = currentDialog();
    const result = await onSubmit(typed);
    // The command may have led on to another dialog.
    if (currentDialog() === self) closeDialog();
    return result;
  }
  const footer = (
    <footer>
      <button type="button" className="button" onClick={closeDialog}>
        Cancel
      </button>
      {typeof submit === 'string' ? (
        <button type="submit" className="button primary">
          {submit}
        </button>
      ) : (
        submit
      )}
    </footer>
  );
  return (
    <Frame {...frame}>
      <Form onSubmit={submitAndClose} footer={footer}>
        <div className="dialog-body">{children}</div>
      </Form>
    </Frame>
  );
}
