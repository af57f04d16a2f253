# A chat model on one GPU. The figures are invented, for docs/guide.md.
join: [precision] # accuracy.csv has a row for each
columns:
  output_tok_s: { title: Throughput, better: max }
  requests_per_s: { title: Request rate, better: max }
  p99_ttft_ms: { better: min }
  p99_tpot_ms: { better: min }
  accuracy: { title: Accuracy, better: max, trials: 14000 } # questions in the test
maximize: output_tok_s
baseline: precision=bf16
where: [p99_ttft_ms<=1000, p99_tpot_ms<=45, accuracy>=0.97*baseline]
link: '#v=2&x1=p99_tpot_ms&y1=output_tok_s' # what the page plots
