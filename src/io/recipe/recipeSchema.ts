/** The keys of a decision file that say how files become a table, for checking and for editors. */
import * as v from 'valibot';
import { Pattern, PatternError } from './Pattern';

const MOST_RULES = 500;
const MOST_NAMES = 50;
const LONGEST_VALUE = 1000;

export function described<Schema extends v.GenericSchema>(text: string, schema: Schema) {
  return v.optional(v.pipe(schema, v.description(text)));
}

function pattern(check?: (text: string, parsed: Pattern) => string | undefined) {
  return v.pipe(
    v.string('it takes a pattern, in quotes if it starts with { or *.'),
    v.rawCheck(({ dataset, addIssue }) => {
      try {
        const parsed = dataset.typed && new Pattern(dataset.value);
        const message = parsed && check?.(dataset.value, parsed);
        if (message) addIssue({ message });
      } catch (error) {
        if (!(error instanceof PatternError)) throw error;
        addIssue({ message: error.message });
      }
    }),
  );
}

const pathPattern = pattern((text) => {
  const isOutside = /^(\/|~\/|[a-z]:[\\/])|(^|\/)\.\.(\/|$)/i.test(text);
  return isOutside ? 'it can only match files inside what was opened.' : undefined;
});

export function mapOf<Value extends v.GenericSchema>(
  value: Value,
  message: string,
  most: number,
): v.GenericSchema<Record<string, v.InferInput<Value>>, Record<string, v.InferOutput<Value>>> {
  return v.pipe(
    v.record(v.string(), value, message),
    v.maxEntries(most, `it is over the limit of ${most} entries.`),
  );
}

const cell = v.union(
  [
    v.pipe(
      v.string(),
      v.maxLength(LONGEST_VALUE, `it is over the limit of ${LONGEST_VALUE} characters.`),
    ),
    v.number(),
    v.boolean(),
  ],
  'it takes a text or a number.',
);

const rule = v.strictObject(
  {
    match: v.pipe(
      pathPattern,
      v.description(
        'The end of a path. * stays in a segment, ** crosses them, and {NAME} makes a column.',
      ),
    ),
    set: described(
      'Values for every row of these files, by column.',
      mapOf(cell, 'it takes values by column, such as { gpus: 2 }.', MOST_NAMES),
    ),
    rows: described(
      "Where the rows are: keys such as by_param.{nprobe}, a sheet or a heading. '.' is the whole file.",
      pattern(),
    ),
    skip: described('Leaves these files out.', v.boolean('it takes true or false.')),
  },
  "it takes a rule, such as { match: 'warmup_*', skip: true }.",
);

export const RULE_KEYS = Object.keys(rule.entries);

const JOIN = 'it takes a list of columns.';

export const RECIPE_ENTRIES = {
  files: described(
    'Rules for files. Every rule that matches applies, later ones over earlier.',
    v.pipe(
      v.array(rule, 'it takes a list of rules, each on a line that starts with a dash.'),
      v.maxLength(MOST_RULES, `it is over the limit of ${MOST_RULES} rules.`),
    ),
  ),
  split: described(
    "By column, a pattern whose {NAME}s make columns of the parts of that column's text.",
    mapOf(
      pattern((_, { names }) => (names.length > 0 ? undefined : 'it needs a {NAME}.')),
      "it takes patterns by column, such as { label: '{model}_{test}' }.",
      MOST_NAMES,
    ),
  ),
  join: described(
    'The columns on which files that measure other things meet.',
    v.union([v.string(), v.pipe(v.array(v.string(JOIN)), v.maxLength(MOST_NAMES))], JOIN),
  ),
};
