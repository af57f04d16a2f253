import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { paretoscope } from '../test/cli';
import { wordsOf } from '../test/commands';
import { NETWORK_NAMES } from './sim/networks';
import { SCENARIO_INPUTS, SLO_INPUTS } from './view/panels/inputs';

const DOCS = readdirSync('docs').filter((name) => name.endsWith('.md'));
const PAGES = ['README.md', 'CHANGELOG.md', ...DOCS.map((name) => `docs/${name}`)];

function tokensOf(page, type) {
  const found = [];
  const tokens = marked.lexer(readFileSync(page, 'utf8'));
  void marked.walkTokens(tokens, (token) => {
    if (token.type === type) found.push(token);
  });
  return found;
}

/** In a `console` block, lines of a command's output follow it, and then perhaps `$ echo $?`. */
const EXAMPLES = PAGES.flatMap((page) =>
  tokensOf(page, 'code')
    .filter(({ lang }) => lang === 'console')
    .map(({ text }) => {
      const [shown, status = '0'] = text.split('\n$ echo $?\n');
      const [command, ...lines] = shown.slice('$ '.length).split('\n');
      return { page, command, lines, status: Number(status) };
    }),
);

test.each(EXAMPLES)('$page: $command', async ({ command, lines, status }) => {
  const args = wordsOf(command.replace('node dist-cli/paretoscope.js', 'paretoscope'));
  const result = await paretoscope(args);
  const tidy = (line) => line.replace(/ +/g, ' ');
  const printed = result.stdout.split('\n').map(tidy);
  expect(lines).not.toEqual([]);
  for (const line of lines) expect(printed).toContain(tidy(line));
  expect(result.status).toBe(status);
});

test('the guide has a command for each step but the one that shares', () => {
  const commands = EXAMPLES.filter(({ page }) => page === 'docs/guide.md');
  expect(commands).toHaveLength(tokensOf('docs/guide.md', 'heading').length - 2);
});

const anchorsOf = (page) =>
  tokensOf(page, 'heading').map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const broken = [...tokensOf(page, 'link'), ...tokensOf(page, 'image')]
    .map(({ href }) => href)
    .filter((href) => {
      if (URL.canParse(href)) return false;
      const [path, anchor] = href.split('#');
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
  expect(broken).toEqual([]);
});

test('the README leads to every page', () => {
  const linked = tokensOf('README.md', 'link').map(({ href }) => href);
  expect(PAGES.filter((page) => !linked.includes(page))).toEqual(['README.md']);
});

test("the manual names the panels' keys and networks", () => {
  const named = ['links', 'models'].flatMap((page) =>
    tokensOf(`docs/${page}.md`, 'codespan').map(({ text }) => text),
  );
  const keys = Object.values({ ...SCENARIO_INPUTS, ...SLO_INPUTS }).map(({ key }) => key);
  expect([...keys, ...NETWORK_NAMES].filter((key) => !named.includes(key))).toEqual([]);
});
