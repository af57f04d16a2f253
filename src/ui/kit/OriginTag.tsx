const MEANINGS = {
  measured: 'Comes straight from the measurements',
  computed: 'Calculated from other figures',
  assumed: 'An assumption, not a measurement',
  simulated: 'Comes from a simulation, not a measurement',
  estimated: 'Interpolated between two loads, not a measurement',
  invented: 'Comes from an example, not a measurement',
  guessed: 'Which way is better was guessed from the name',
};

export type Origin = keyof typeof MEANINGS;

/** Says where a figure comes from. */
export function OriginTag({ origin }: { origin: Origin }) {
  return (
    <span className={`origin-tag ${origin}`} title={MEANINGS[origin]}>
      {origin}
    </span>
  );
}
