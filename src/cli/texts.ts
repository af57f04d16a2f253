/** The answers in words. They load on demand, as lining up text takes 30 ms to set up and JSON needs none. */
export { frontText, pickText } from './answerText';
export { diffMarkdown, diffText } from './diffText';
export { offerLines } from './filesText';
export { inspectText } from './inspectText';
