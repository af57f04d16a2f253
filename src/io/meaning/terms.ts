import type { Kind } from '../../engine/meaning';
import { words } from './words';

/** The one table of the words that names are made of. Each matches whole words of a name's key. */

export const LABEL = words(`
  (id|uuid|uid|guid|date|datetime|time_?stamp|created|updated|commit|hash|sha|url|uri|(?<!drop_)path|notes?)$
  (comments?|remarks?|description|hostname|pid|ip|idx|index|unit|status|(?<!random_)state|email|tags)$
  ^datetime timestamp_[nmu]?s$ (start|end|finish|creation)_time$ ^test_time$ (created|updated|started|finished)_at
  ^(unnamed|level|index_level)_\\d+$ (exit|return|error|status)_?codes?$
  ^(number|no|row|rank|run|trial|user|host|owner|folder|year|build|source_file)$
  ^(run|trial|row)_(no|num|number)$ ^(?!(hidden|num|n|dense|lstm|gru|compute)_).+_units$`);

export const SETTING = words(`
  batch(_?size)?$ bs$ batch_size concurrency conc threads? workers? replicas? gpus num_gpus tp pp$
  dp ep parallel(ism)? lr learning_rate dropout decay momentum seed random_state 
  max_(num|depth|tokens|new_tokens|len|model|seq|batch\\w*|features) heads
  units_\\d+ filters kernel strides? horizon bits quant(i[sz]\\w*)? dtype ^precision$ ^temperature$
  sparsity top_[kp] resolution img_?size imgsz image_size isl osl ngl gpu_memory_utilization ^gpu_mem_util$
  (input|output|prompt|seq|context|ctx)_len(gth)?(?!_(median|min|max|p\\d+)$)
  (block|chunk|page|group|window|beam|pool|vocab|patch|tile|embedding|intermediate|head|queue|buffer|ctx|context)_(max_)?size
  ^(model|backend|device|mode|format|config|name|users|clients|streams)$ lora_rank range_ratio
  ^(version|variant|method|hardware|system|gpu|optimizer|scenario|dataset|workload|prefill|decode)$
  ^(use|enabled?|disabled?)(?=_) split$ split_(mode|ratio|size) n(r|um)?_?gpus subsample neurons hidden (request|arrival)_?rate
  (prefill|decode|gen|generation)_len(gth)?$ warmup_ratio prun(e|ing)_(ratio|rate|amount) lora_alpha
  ^(alpha|gamma|epsilon|connections|v?cpus|(\\w+_)?cores|(\\w+_)?version|nlist|nprobe|ef(_?(search|construction))?|l_search|search_list|itopk)$`);

/** Mostly chosen, but a search also counts its steps and a sort its comparisons. */
export const COUNT = words('n_\\w+ num_\\w+ epochs? steps$ layers? depth');

/** The length of a request's input or output, in any one statistic of its middle. */
export const LENGTH = words(`
  ^((mean|avg|average)_)?(input|output|prompt|seq|sequence|context|ctx)(_tokens?|_seq|_sequence)?_len(gth)?(_(mean|avg))?$`);

export const SEED = words('seed random_state');
export const DATE = words(`
  (date|datetime|time_?stamp)$ ^datetime timestamp_[nmu]?s$ (start|end|finish|creation|test)_time$
  (created|updated|started|finished)(_at)?$`);
/** Often a counter of repeats, but the cells must bear that out. */
export const VAGUE_COUNTER = words(`
  ^(file_)?(run|iter|iteration|round|trial|try|fold|sample)(_(no|num|number|idx|index))?$
  ^(run|trial|job|request|benchmark)_(id|uuid)$`);
export const COUNTS_RUNS = words('(?<!(max|per)_)(iter|iteration|run|trial|round|pass|sample)$');
export const TRIAL = words('trial');
export const ROUND = words('iter iteration round sample');
/** Counts how far one run has come, as `steps` and `epochs` do not. */
export const STEP = words(`
  ^((global|train|training|trainer_global|current|time)_?)?(step|epoch|iter|iteration|round|generation|episode|tick|época|epoche)(_(no|num|number|idx|index))?$`);
/** A few of these may as well be a model's generations, or a sampler's steps. */
export const STEP_OR_SETTING = words('^(step|generation|round)$');
/** How long a run has lasted, if it rises by even steps. */
export const CLOCK = words(
  '^((elapsed|relative|wall|sim)_)?(t|time|elapsed|second|seconds|sec|minute)$',
);

/** What a column is if it is no result. The first that fits. */
export const SORTS: readonly (readonly [Kind, RegExp])[] = [
  [
    'repeat',
    words(`
      (seed|random_state|rep|repeat|repetition|replicate|attempt|retry|rerun)(_(id|no|num|number|idx|index))?$
      (uuid|guid)$`),
  ],
  ['repeat', VAGUE_COUNTER],
  ['repeat', DATE],
  // How long or large the benchmark itself was.
  [
    'label',
    words(`
      ^(num|n|total|number_of)_(prompts|requests|runs|warmups?)$ ^(warmup|measured)_(runs|iters|iterations)$ ^(runs|repeats|reps|repetitions)$
      (port|pid)$ ^total_((input|output|prompt|generated)_)?tokens$ tokens_total$ ^(generated|completion)_tokens$`),
  ],
  [
    'name',
    words(`
      ^(name|id|label|tag|title|file|folder|table|file_variant|variant|candidate)$
      ^(experiment|config|configuration|checkpoint|ckpt|deployment|setup)(_(name|id|label|path|file))?$
      ^(run|job|trial|exp|display|variant|candidate)_(name|label)$`),
  ],
  ['workload', LENGTH],
  [
    'workload',
    words(`
      ^(test|benchmark|isl|osl)$ ^(scenario|workload|task|dataset)(_(id|name))?$ ^file_(in|out|isl|osl)$
      (input|output|prompt|seq|context|ctx)_(len|length)$ ^(input|prompt|context|output)_tokens$ range_ratio$
      ^(max_((new|output)_)?|new_)tokens$ ^(prefill|decode|gen|generation)_len(gth)?$ ^seqlen$`),
  ],
  [
    'load',
    words(`
      ^(file_)?((max|target|request)_)?(conc|concurrency)$ ^((num|n|number_of)_)?(concurrent_)?(users|clients|streams|vus)$
      ^((num|n)_)?(concurrent|parallel)_requests$ ^(qps|rps)_(target|offered)$
      (request(ed)?|offered|arrival|target)_?(rate|qps|rps)$ ^(offered|target)_load$
      ^configured_(rate|qps|rps)$ ^(file_)?(qps|rps|rate|load)$`),
  ],
];

/** What competes in a benchmark. */
export const RIVAL = words(`
  model method algo(rithm)?s? impl(ementation)? engine backend framework library lib runtime solver system
  arch(itecture)? backbone provider variant family technique approach strategy policy config(uration)? server database db api codec
  param(eter)?s? options? flags args optimi[sz]ations? scheme protocol cipher language lang compiler optimi[sz]er scheduler quant\\w* precision dtype device gpu hardware network tool structure
  lenguaje linguagem langage sprache modell?o? m[eé]todo méthode methode algoritmo algorithme algorithmus`);

export const RIVAL_OR_INPUT = words('^(model|network|system|structure)(_name)?$');
export const OF_NETWORKS = words(
  'params? parameters [gm]?macs? [gt]?flops tok(ens?)? ttft infer(ence)? fps',
);

/** How many results a search returns. */
export const CUT_OFF = words('^((params?|search|query)_)?(top_?)?k$');
export const OF_SEARCH = words('recall ndcg qps');
export const OF_CLASSIFIER = words('f1 accuracy auc');

export const NAMED_VALUE = words('val(ue)?$');

export const WORKLOAD_OR_NAME = words('^(test|benchmark|scenario)(_name)?$');

/** As cells: where or how precisely the same work was done. */
export const TARGET = words('^([cgtn]pu|cuda|b?fp?\\d+|int\\d+)$');

/** What each rival is given to do. It is a workload where its values recur across configs. */
export const INPUT = words(`
  ^((input|test|data|query|prompt|file|workload|graph|problem|access|bench)_)?(prompt|query|question|video|image|audio|clip|input|instance|problem|case|item|testcase|operation|op|endpoint|route|regime|distribution|pattern|corpus|data|graph|matrix|scene|program|game|circuit|suite|subject|metric|file_?name|test|task|dataset|workload|scenario|benchmark)(_(id|name|type|text|file|path|kind))?$
  ^(env|environment|game|map)_(id|name)$ ^(data|input|array)_(order|shape|set)$
  ^(operaci[oó]n|opera[cç][aã]o|opération|consulta|requête|abfrage|datensatz|escenario|cen[aá]rio|szenario)$`);

/** As cells: sizes and orders of an input, and what is done to a store or with a key. */
export const KIND_OF_INPUT = words(`
  short long insert(ion)? delet(e|ion) update select lookup search read write get put scan join
  aggregat(e|ion) (en|de)crypt(ion)? keygen sign verify (en|de)caps\\w* (de)?compress (de)?serialize
  sorted reversed? ascending descending zipf\\w* uniform ^(test|query|case|task)_?\\d+$`);

/** How much there was to do. Where that was chosen, a small problem must not beat a large one. */
export const PROBLEM_SIZE = words(`
  ^((params?|parameters?)_)?(n|size|length|len|payload|rows|records|elements|items|points|vertices|nnz)$
  (input|problem|data|dataset|message|msg|payload|array|list|matrix|vector|file|value|record|graph|packet|corpus|db|table|grid|mesh|text)_?(size|len|length|bytes)
  (n|num|number_of)_(rows|records|elements|items|points|vertices|files|docs|documents|vectors|particles|inputs|bodies|cities)
  ^(rows|records|elements|items)_per ^scal(e|ing)_factor$`);

/** How much a benchmark did, and how long all of that took. */
export const AMOUNT_OF_WORK = words(`
  ^((total|num|n|number_of|successful|completed)_)+(requests|prompts|queries|samples|ops|operations|messages|transactions|frames|images|iterations|(\\w+_)?tokens)$
  ^total_reqs$ ^(completed|requests|iterations|samples|transactions|(request|sample|success)_count)$`);
export const WHOLE_RUN = words(`
  ^((total|wall|wall_clock|elapsed|benchmark|bench|test|run|trial|eval)_)+(time|duration|latency|runtime)(_taken)?$
  ^(duration|elapsed|runtime|time_total|time_taken(_for_tests)?)$`);

/** Under such keys are the parts of one run, however alike they look. */
export const PART_OF_RUN = words(`
  ^(train|training|val|valid|validation|test|eval|dev|(pre|post)_?process(ing)?|inference|forward|backward|prefill|decode|input|output|prompt|generation|load|warmup|setup|client|server|success(es|ful)?|failures|errored|overall|total|results?|metrics|stats|all|value|count|sum|rate|low(er)?|high|upper|(macro|micro|weighted)(_avg)?)$`);

/** What a file says beside its runs: what they were given, and how they compare. */
export const ABOUT_RUNS = words(`
  ^(config(uration)?|settings|meta(data)?|environment|env|system|hardware|summary|conclusion|comparisons?|analysis|best|winner)
  speedups? improvements? reduction savings? gain delta diff ratio overhead vs`);

/** Says only how, where or by whom a run went. */
export const REMARK = words(`
  notes? comments? remarks? status state errors? message$ reason host(name)? ip user owner email tags
  ur[li] units? logs? (out|output|log|results?)_(dir|path|file) time$ created updated`);

export const REPLY = words(`
  (response|reply|answer|output|completion|generat(ed|ion)|prediction|transcript(ion)?)(_(text|preview|sample))?$`);

export const NOTE = words('(notes?|comments?|remarks?|description|tags)$');

export const VERSION = words(`
  commit sha revision rev version ver driver branch release nightly ^(cuda|rocm|git)$
  ^build(_(id|no|number|date))?$ (git|build)_hash$`);
export const DEVICE = words(`
  (gpus?|device|hardware|hw|machine|system|accelerator|chip|instance)(_(model_)?(name|type|model))?$`);
export const PRECISION = words('precision dtype quant\\w*');
export const ENGINE = words('engine framework backend runtime');

/** What was asked for is a setting, whatever it is counted in. */
export const ASKED_FOR = words(`
  (repetition|repeat|presence|frequency|length)_penalty$ drop_path(_rate)?$
  ^(target|offered|configured|requested) (target|offered|requested)_(qps|rps|rate|load)
  (limit|budget|thres(h|hold)?|(?<=(conf|iou|score|nms)_)thr|cap|timeout)(_(ms|s|sec|seconds|[kmg]i?b|w|watts))?$
  (stagger|interval|period|think_time|ramp_?up|max_wait|max_queue_delay|deadline)_([mu]?s|sec|\\w*seconds)$
  ^(file_)?(request|arrival)_?rate ^(qps|rps)_(target|offered)`);

/** Under these a tool lists what it was given: `params.size`, `param_gamma`, `server_args.tp`. */
export const SETTINGS_GROUP =
  /^(h?params?|parameters?|config|cfg|settings?)[./:]|^(\w+_)?(config(uration)?|(hyper)?parameters|settings)\.|(^|[._])args\.|^(h?params?|parameter|config|cfg)[_ ]/i;

/** Under these a file describes where and on what it was run. */
export const CONTEXT_GROUP =
  /^(hardware|machine|system|env|environment|host|platform|dataset|workload|meta(data)?)(_info)?\./i;

/** How many measurements a group's other figures rest on. */
export const SAMPLE_SIZE = /\.(n|samples|rounds|n_samples|num_samples)$/;

export const RESULTS_GROUP = /^metrics?[./_:]/i;

/** Unlike a model's size, or a result under such a name. */
export const NOT_IN_GROUP = words(`
  ^(params?|parameter)_(count|total|active|trainable|[mbk]|[mb]illions?|(size_)?([kmg]i?b|bytes))$
  ^(config|cfg)_(latency|cost|error|loss)`);

export const STATISTIC = words('p\\d\\d+ percentiles? quantiles? mean avg average median peak');

export const SPREAD = words('std_dev std stdev stddev sd (standard_)?deviation');

/** How sure another figure is, or where it ranks. No one chooses a config by these. */
export const ASIDE = words(`
  sem stderr ci\\d* confidence variance iqr spread$ (se|moe|cv|var|margin|mad)$ ^rank ranking
  (score|std|standard)_err(or)?`);

/** These settle the direction wherever they stand, as in `err_top1` and `cost_per_hour`. */
export const SURELY_LOWER = words(`
  err errors? loss(es)? miss(es|ed)? fail(ed|ures?)? drop(ped|s)? cost price usd std stdev stddev
  stderr variance spread$ penalty regret violations? timeouts ^rank(?=_)
  fehler\\w* kosten erreurs? coût errores costo [^_]*(错误|失败|成本)[^_]*`);

const TEST_SETS = `
  mmlu gsm8k hellaswag winogrande arc_(c|e|easy|challenge) piqa boolq truthfulqa humaneval mbpp gpqa
  ifeval bbh sciq openbookqa lambada`;

/** As a column's name, a score. As its cells, what was tested. */
export const TEST_SET = words(TEST_SETS);

const RATIO_OF_SIZES = 'compr(ess(ion)?)?_(ratio|rate|factor)';
export const COMPRESSION = words(RATIO_OF_SIZES);
export const SIZE_LEFT = words('^(compr(essed)?|output)(_size|_bytes)*$');

export const HIGHER = words(`
  throughput thruput thrpt tput goodput ^thr acc accuracy top_?[15] f1 auc auroc recall precision m?ap\\d* m?iou
  dice bleu rouge[^_]* psnr ssim sq?nr (bert|clip)?score reward return speed(up)? fps qps rps tps hz freq(uency)?
  (tok|toks|tokens|t|req|samples|it|img|ops)_(s|sec) quality efficiency bandwidth r2
  success(es|ful)?(?=$|_(rate|ratio|pct|percent|count|requests|\\d))
  completed pass win hit(?=$|_(rate|ratio|pct|percent)|_\\d) uptime availability eval_rate [tg]flop_s iops mfu rtfx intvty interactivity
  accept(ance)?_(rate|len|length) ${RATIO_OF_SIZES} ^(tg|pp)_?\\d\\d+ likelihood
  r_\\d+$ hits_\\d+$ valid_rate ndcg mrr mcc kappa exact_match sensitivity specificity similarity coverage elo
  (achieved|sustained|effective)_[gt]flops achieved_rate ips tpmc? nopm apdex ^transactions$ ${TEST_SETS}
  durchsatz genauigkeit geschwindigkeit débit vitesse rendimiento velocidad
  [^_]*(吞吐|准确|速度|スループット|精度)[^_]*`);

export const LOWER = words(`
  latency latencies lat time duration runtime elapsed delay jitter rtt ttft tpot itl e2el? mem
  memory v?ram rss size footprint power energy perplexity ppl r?mse mae mape wer cer fid lpips nll
  kld? params parameters param_count [gmt]?flops [gm]?macs? staleness stalls? overhead temp usage
  brier deviance makespan rtf ^t_(mean|avg|median|min|max|best|total)$
  [^_]*(latenz|speicher|zeit|dauer) latence durée mémoire latencia memoria tiempo tempo
  [^_]*(延迟|时延|耗时|显存|内存|功耗|レイテンシ)[^_]*`);

/** The cost of a model in a table of models, and elsewhere a speed. */
export const FLOPS = words('[gt]flops');
export const OF_MODELS = words('model params? parameters macs? gmacs? top_?1 accuracy');

/** So much of anything for each of these. */
export const PER_COST = words('per_(s|sec|second|min|minute|h|hr|hour|w|watt|joule|dollar|usd)');

/** What follows one of these says under what terms, and not what was measured. */
export const QUALIFIER = /_(per|to|at|with|for|by|in|on|of|under|vs)_.*/;

/** Modifiers that turn a direction around. */
export const NEGATED = words('(?<!(false|true)_)neg(?=_)');
export const SURELY_HIGHER = words(`
  savings? saved? reduction headroom remaining life lifetime lifespan endurance uptime mtbf survival
  (free|available|avail)_([a-z]+_)?(mem|memory|v?ram|[kmg]i?b|bytes) (mem|memory|v?ram)_(free|available|avail)`);

/** The names of an LLM's times: to its first token, for each further one, and between two. */
export const TTFT = 'ttft|time_to_first_token|(first|1st)_token_(latency|time)';
export const TPOT = 'tpot|time_per_output_token';
export const ITL = 'inter_token_latency';

export const LATENCY = words('latency lat ttft tpot itl e2el? infer(ence)?_time response_time');

/** A larger one is slower by design, and gets more done for it. */
export const BATCH = words('batch\\w* m?bs bsz ubatch max_num_seqs');

/** Chosen, it slows each request by as much, and is no amount of work. */
export const WAIT = words('wait delay linger interval period deadline');

/** A time or a rate, where no unit says so. */
export const SPEED = words(
  'latency lat time timings? duration runtime elapsed throughput speed(up)? [^_]*(zeit|dauer) durée tiempo tempo [tg]flops',
);

/** What a run moves on the side, which may be nothing at all. */
export const TRAFFIC = words('io disk net(work)? swap');

export const DATABASE = words(
  'transactions? txns? database db ^scale$ scal(e|ing)_factor pgbench sysbench',
);
export const OF_LLMS =
  /tok|ttft|tpot|prompt|output|prefill|decode|gen|model|quant|gpu|vram|batch|llm/;

/** Which part of a request a time or a rate is of. */
export const PHASE = words('first input output prompt prefill decode generation total end');

/** Among numbers, these are choices like the others. */
export const CHOICE =
  /^(auto\w*|default|max|min|all|full|off|on|no|yes|true|false|disabled|unlimited|dynamic|variable|adaptive|mixed|base\w*|sqrt|scale|[a-z]+\d+\w*)$/i;
