// A rule for oxlint. What a column means is decided in src/io, so the code above that may not
// search a name for words or compare it with one, branch on the tool, or import what the readers do those things with.

// Not `startsWith`: the names that the product makes for itself go by their prefixes.
const SEARCHES = new Set(['match', 'matchAll', 'search', 'endsWith', 'includes']);

const isNamed = (node, name) =>
  (node?.type === 'Identifier' && node.name === name) ||
  (node?.type === 'MemberExpression' && node.property.name === name);

/** A name itself, or one inside a template or a call such as `name.toLowerCase()`. */
const holdsName = (node) =>
  isNamed(node, 'name') ||
  node?.expressions?.some(holdsName) ||
  (node?.type === 'CallExpression' && [node.callee.object, ...node.arguments].some(holdsName));

/** Patterns of punctuation alone, as in quoting or wrapping a name, read no meaning from it. */
const hasWord = (node) => {
  const text = node?.regex?.pattern.replace(/\\p\{\w+\}|\\./g, '') ?? node?.value;
  return typeof text === 'string' && /[a-z]{2}/i.test(text);
};
const isConstant = (node) => node.type === 'Identifier' && /^[A-Z_]+$/.test(node.name);

/** The columns that the product makes itself, and so knows by name. */
const OWN_NAME = /^((deployed_)?slo_cost|stall_share|(gpus|replicas)_needed|usd_per_\w+)$/;
const isForeignName = (node) => hasWord(node) && !OWN_NAME.test(node.value);

/** `column.name`, or a `name` that was taken apart from a column: one by its type or its other fields. */
function isColumnName(node) {
  if (node.type === 'MemberExpression') return isNamed(node, 'name');
  if (!isNamed(node, 'name')) return false;
  let scope = node;
  while (scope && !scope.params) scope = scope.parent;
  const keysOf = ({ properties = [] }) => properties.map(({ key }) => key?.name);
  const pattern = scope?.params.find((each) => keysOf(each).includes('name'));
  if (!pattern) return isListedName(scope);
  const type = pattern.typeAnnotation?.typeAnnotation.typeName?.name ?? '';
  const list = scope.parent.callee?.object;
  const words = [type, list?.name, list?.property?.name, ...keysOf(pattern)];
  return words.some((word) => /column|^(kind|role|unit)$/i.test(word ?? ''));
}

/** A bare `name` in a callback over what was made from a list of `keys` or of columns. */
function isListedName(callback) {
  const mentions = (node) =>
    /^(keys|columns|columnNames)$/.test(node?.name ?? '') ||
    ['callee', 'object', 'property', 'argument', 'arguments', 'elements', 'body']
      .flatMap((part) => node?.[part] ?? [])
      .some(mentions);
  return (
    !!callback?.params.some((each) => isNamed(each, 'name')) && mentions(callback.parent.callee)
  );
}

/** `tool && text` only leaves a text out, while any other test of it changes what is done. */
const testsTool = (node) =>
  isNamed(node, 'tool') &&
  (['UnaryExpression', 'BinaryExpression'].includes(node.parent.type) ||
    (['IfStatement', 'SwitchStatement'].includes(node.parent.type) &&
      node.parent.consequent !== node));

const askTheMeaning = {
  create(context) {
    const report = (node) =>
      context.report({
        node,
        message: "Ask for the column's kind, role or statistic, which src/io/meaning decides.",
      });
    return {
      CallExpression(node) {
        const { object, property } = node.callee;
        const [argument] = node.arguments;
        const runsPattern = ['test', 'exec'].includes(property?.name);
        if (runsPattern && (hasWord(object) || isConstant(object)) && holdsName(argument))
          report(node);
        if (SEARCHES.has(property?.name) && holdsName(object) && hasWord(argument)) report(node);
        if (
          property?.name === 'split' &&
          holdsName(object) &&
          /a-z/i.test(argument?.regex?.pattern)
        )
          report(node);
        if (/^(find|get)\w*Column$/.test(node.callee.name) && isForeignName(node.arguments[1]))
          report(node);
      },
      BinaryExpression(node) {
        const sides = [node.left, node.right];
        if (sides.some(isColumnName) && sides.some(isForeignName)) report(node);
      },
      'Identifier, MemberExpression'(node) {
        if (testsTool(node)) report(node);
      },
      ImportDeclaration(node) {
        if (/\/io\/(meaning|profiles)\//.test(node.source.value)) report(node);
      },
    };
  },
};

export default { meta: { name: 'paretoscope' }, rules: { 'ask-the-meaning': askTheMeaning } };
