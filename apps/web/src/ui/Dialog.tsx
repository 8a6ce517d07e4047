import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { closeDialog, openDialog } from '../browser/history.ts';
import { useAtom } from '@xstate/store-react';
import { Button } from './Button.tsx';

interface DialogProps {
  title: string;
  children: ReactNode;
}

function Modal({ title, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it before it goes makes the browser give the focus back.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onCancel={(event) => event.target === event.currentTarget && closeDialog()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <Button isQuiet icon="close" aria-label="Close" onClick={closeDialog} />
      </header>
      <div className="stack">{children}</div>
    </dialog>
  );
}

/** Opened by `showDialog(title)`. */
export function Dialog(props: DialogProps): ReactNode {
  return useAtom(openDialog) === props.title && <Modal {...props} />;
}
