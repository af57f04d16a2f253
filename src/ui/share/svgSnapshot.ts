/**
 * A piece of the page as an SVG file that needs no stylesheet: its drawings, canvases and
 * lines of text, each where the browser laid it out. Text stays text, and shapes stay shapes.
 */
import { withoutControls } from '../../engine/controls';

const SVG = 'http://www.w3.org/2000/svg';

const FONT_PROPERTIES = ['font-family', 'font-size', 'font-weight', 'text-anchor'];
const PAINT_PROPERTIES = [
  'fill',
  'fill-opacity',
  'opacity',
  'stroke',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-opacity',
  'stroke-width',
];

/** Elements that match the selector `leftOut` are not drawn. */
export function svgSnapshot(root: HTMLElement, leftOut: string): string {
  const { x, y, width, height } = root.getBoundingClientRect();
  const size = { width: Math.ceil(width), height: Math.ceil(height) };
  const svg = create('svg', { ...size, viewBox: `0 0 ${size.width} ${size.height}` });
  const page = create('g', { transform: `translate(${-x} ${-y})` });
  page.append(...drawingsOf(root, leftOut));
  svg.append(create('rect', { ...size, fill: getComputedStyle(root).backgroundColor }), page);
  // XML has no way to write these characters, and a file with one would not open at all.
  return new XMLSerializer().serializeToString(svg).replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ');
}

function drawingsOf(node: Node, leftOut: string): Element[] {
  if (node instanceof Text) return node.data.trim() ? linesOf(node) : [];
  if (!(node instanceof Element) || node.matches(leftOut)) return [];
  if (node instanceof SVGSVGElement) {
    return [setAttributes(styledCopy(node, leftOut), { ...boxOf(node), overflow: 'visible' })];
  }
  if (node instanceof HTMLCanvasElement) {
    return [create('image', { ...boxOf(node), href: node.toDataURL() })];
  }
  if (node instanceof HTMLSelectElement) {
    return [line(node.selectedOptions[0]?.text ?? '', node.getBoundingClientRect(), node)];
  }
  return [...node.childNodes].flatMap((child) => drawingsOf(child, leftOut));
}

function styledCopy(original: Element, leftOut: string): Element {
  const attributes = [...original.attributes].filter(({ name }) => name !== 'style');
  const isText = original instanceof SVGTextContentElement;
  const copy = create(original.localName, {
    ...Object.fromEntries(attributes.map(({ name, value }) => [name, withoutControls(value)])),
    ...stylesOf(original, [...PAINT_PROPERTIES, ...(isText ? FONT_PROPERTIES : [])]),
  });
  for (const child of original.childNodes) {
    if (!(child instanceof Element)) copy.append(child.cloneNode());
    else if (!child.matches(`title, ${leftOut}`)) copy.append(styledCopy(child, leftOut));
  }
  return copy;
}

/** SVG does not wrap text, so it is broken where the browser broke it. */
function linesOf(node: Text): Element[] {
  const lines: { text: string; box: DOMRect }[] = [];
  const range = new Range();
  for (const { 0: character, index } of node.data.matchAll(/\s*\S/gu)) {
    const end = index + character.length;
    range.setStart(node, end - character.trimStart().length);
    range.setEnd(node, end);
    const box = range.getBoundingClientRect();
    const last = lines.at(-1);
    if (last && box.y < last.box.y + last.box.height / 2) last.text += character;
    else lines.push({ text: character.trimStart(), box });
  }
  return lines.map(({ text, box }) => line(text, box, node.parentElement!));
}

/** Not every program knows `dominant-baseline`, so the baseline is put where it centres the text. */
function line(text: string, box: DOMRect, styled: Element): Element {
  const { color, fontSize } = getComputedStyle(styled);
  const y = box.y + box.height / 2 + 0.35 * parseFloat(fontSize);
  const element = create('text', {
    x: box.x,
    y,
    fill: color,
    ...stylesOf(styled, FONT_PROPERTIES),
  });
  element.textContent = text;
  return element;
}

function stylesOf(element: Element, properties: readonly string[]) {
  const style = getComputedStyle(element);
  return Object.fromEntries(properties.map((name) => [name, style.getPropertyValue(name)]));
}

function boxOf(element: Element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

type Attributes = Record<string, string | number>;

function create(tag: string, attributes: Attributes): Element {
  return setAttributes(document.createElementNS(SVG, tag), attributes);
}

function setAttributes(element: Element, attributes: Attributes): Element {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}
