import { OriginTag } from '../kit/OriginTag';

export function Assumptions({ sentences }: { sentences: readonly string[] }) {
  if (sentences.length === 0) return null;
  return (
    <section className="stack">
      <h3>
        What this rests on <OriginTag origin="assumed" />
      </h3>
      <ul className="soft small">
        {sentences.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </section>
  );
}
