import { useEffect, useState } from 'react';

interface Props {
  /** As "Making the file". */
  task: string;
  /** From 0 to 1, where that is known. */
  fraction?: number;
  onCancel: () => void;
}

const DELAY_MS = 300;

/** A line for work that takes a while. Work that is over in a moment moves nothing on the page. */
export function Working({ task, fraction, onCancel }: Props) {
  const [isLong, setIsLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsLong(true), DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    isLong && (
      <span className="working soft">
        <span role="status">{task}…</span>
        <progress aria-label={task} value={fraction} />
        <button className="link" onClick={onCancel}>
          Cancel
        </button>
      </span>
    )
  );
}
