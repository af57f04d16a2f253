/** The commands that hand an answer over to the page. */
import { L4_TABLE } from '../io/builtin/l4';
import { injectPageData } from '../io/saved/pageData';
import type { Asked } from '../query/question';
import { describeCopy, describeWithheld, MAY_HOLD_SECRETS, sharingOfAll } from '../query/sharing';
import { encodeLink } from '../view/link/codec';
import type { Request, Surroundings } from './commands';
import { savePage } from './exportPage';
import { serve } from './serve';
import { readSite, SINGLE_FILE_PAGE, withTable } from './site';

export async function exportAnswer(answer: Asked, request: Request, around: Surroundings) {
  const { output: target = '-', paths, everything } = request;
  around.output.progress.show('Packing the page');
  const { copy, withheld } = sharingOfAll(answer, { everything });
  const page = (await readSite(around.siteFolder)).get(SINGLE_FILE_PAGE)!.toString();
  const html = injectPageData(page, { table: copy.source, link: encodeLink(copy.asked) });
  if (everything && withheld.texts.length > 0) around.output.warn([MAY_HOLD_SECRETS]);
  if (target === '-') {
    await around.output.write(html);
    return;
  }
  await savePage(html, target, { paths, stdin: around.stdin });
  const behind = everything ? [] : describeWithheld(withheld);
  await around.output.print([
    `Wrote ${target}, which holds ${describeCopy(copy.source)}.`,
    ...(behind.length > 0
      ? [`Left behind, unless you add --everything: ${behind.join('; ')}.`]
      : []),
  ]);
}

export async function serveAnswer(
  { evaluator: { source }, question }: Asked,
  request: Request,
  around: Surroundings,
) {
  // With no word on the view, the page opens on the table's first one, as if it were dropped there.
  const link =
    Object.keys({ ...source.decision?.question, ...request.options }).length > 0
      ? encodeLink(question.view)
      : '';
  const built = await readSite(around.siteFolder);
  const site = source === L4_TABLE && !link ? built : withTable(built, { table: source, link });
  const { address, stop } = await serve(site, { port: request.port, signal: around.signal });
  await around.output
    .print([`Serving ${describeCopy(source)}. Ctrl+C stops.`, address])
    .catch((error: unknown) => {
      // Nobody has been told the address, and an open port would keep the process alive.
      stop();
      throw error;
    });
}
