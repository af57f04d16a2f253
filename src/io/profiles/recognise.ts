import { groups } from 'd3-array';
import { memoizeList } from '../../engine/memoize';
import { keyOf } from '../meaning/words';
import { aiconfigurator } from './aiconfigurator';
import { aiperf, aiperfCsv, aiperfRecords, aiperfSweep, genaiPerf } from './aiperf';
import { deployCompiler } from './deployCompiler';
import { fio } from './fio';
import { guidellm, guidellmWithLoads } from './guidellm';
import { inferenceMax, inferenceXAgentic } from './inferenceMax';
import { inferencePerf } from './inferencePerf';
import { k6 } from './k6';
import { leRobot } from './leRobot';
import { llamaBatchedBench, llamaBench, llamaBenchMarkdown } from './llamaBench';
import { lmEval } from './lmEval';
import { jmeter, llmPerf, locust } from './loadTests';
import {
  benchmarkDotNet,
  googleBenchmark,
  googleBenchmarkConsole,
  hyperfine,
  jmh,
  pytestBenchmark,
} from './microbenchmarks';
import { mindStudio } from './mindStudio';
import { mlflow } from './mlflow';
import { mlperf } from './mlperf';
import { optuna, optunaDashboard } from './optuna';
import type { Profile } from './profile';
import { rayTune } from './rayTune';
import { ax, scikitLearn } from './searches';
import { timm } from './timm';
import { idleTriton, modelAnalyzer, perfAnalyzer } from './triton';
import { trtexec } from './trtexec';
import { ultralytics } from './ultralytics';
import { sglang, vllm, vllmPooling } from './vllm';
import { wandb, wandbChart } from './wandb';

/** The first that fits is used. A new tool takes a file, an entry here and a fixture. */
export const PROFILES: readonly Profile[] = [
  deployCompiler,
  mindStudio,
  optuna,
  optunaDashboard,
  ax,
  scikitLearn,
  rayTune,
  mlflow,
  wandb,
  wandbChart,
  lmEval,
  leRobot,
  inferenceMax,
  inferenceXAgentic,
  inferencePerf,
  sglang,
  vllm,
  vllmPooling,
  guidellmWithLoads,
  guidellm,
  llmPerf,
  aiconfigurator,
  aiperfSweep,
  genaiPerf,
  aiperf,
  aiperfRecords,
  aiperfCsv,
  modelAnalyzer,
  idleTriton,
  perfAnalyzer,
  llamaBench,
  llamaBenchMarkdown,
  llamaBatchedBench,
  trtexec,
  ultralytics,
  timm,
  mlperf,
  locust,
  jmeter,
  k6,
  hyperfine,
  jmh,
  benchmarkDotNet,
  googleBenchmark,
  googleBenchmarkConsole,
  pytestBenchmark,
  fio,
];

export const profileOf = memoizeList((names: readonly string[]): Profile | undefined => {
  const keys = names.map(keyOf);
  return PROFILES.find(({ signature }) =>
    signature.every((each) => keys.some((key) => each.test(key))),
  );
});

/** A harness may keep a tool's record under a key of its own, beside the settings that it tried. */
export function nestedProfileOf(names: readonly string[]): Profile | undefined {
  const nested = names.filter((name) => name.includes('.'));
  const found = groups(nested, (name) => name.slice(0, name.lastIndexOf('.'))).flatMap(
    ([prefix, inside]) => {
      const profile = profileOf(inside.map((name) => name.slice(prefix.length + 1)));
      return profile?.requests ? nestedUnder(profile, prefix) : [];
    },
  );
  if (found.length !== 1) return undefined;
  const isOptimizer = names.some((name) => name.startsWith('config.client_args.'));
  return isOptimizer ? { ...found[0]!, tool: 'llm-optimizer' } : found[0];
}

/** Where a harness lists what it passed to the tool. */
const ARGUMENTS = '\\w*(?:args|config|params)';

/** The profile for a tool's record under a key such as `results`: its patterns allow that key. */
function nestedUnder(profile: Profile, prefix: string): Profile {
  const start = `^(?:(?:${keyOf(prefix)}|${ARGUMENTS})_)?`;
  const nested = (value: unknown): unknown => {
    if (value instanceof RegExp)
      return new RegExp(value.source.replaceAll(/(?<!\[)\^/g, start), value.flags);
    if (Array.isArray(value)) return value.map(nested);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, nested(each)]));
  };
  return nested(profile) as Profile;
}
