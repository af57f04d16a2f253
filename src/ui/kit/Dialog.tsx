import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { ErrorBoundary } from './ErrorBoundary';
import { IconButton } from './IconButton';

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, wide = false, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    // Closing before it leaves the page hands focus back to whatever opened it.
    return () => dialog.close();
  }, []);
  const close = () => {
    // A field passes on what was typed when it is left, and being removed is not leaving.
    ref.current?.querySelector<HTMLElement>(':focus')?.blur();
    onClose();
  };
  return createPortal(
    <dialog
      ref={ref}
      className={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={titleId}
      onClose={(event) => event.target === ref.current && !ref.current.open && close()}
      onPointerDown={(event) => event.target === ref.current && close()}
    >
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={close} />
      </div>
      <div className="dialog-body" tabIndex={0}>
        <ErrorBoundary>{children}</ErrorBoundary>
      </div>
    </dialog>,
    document.body,
  );
}
