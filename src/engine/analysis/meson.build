sources = files(
  'skb-analysis.c',
  'skb-answers.c',
  'skb-difficulty.c',
  'skb-duplicates.c',
  'skb-estimate.c',
  'skb-health.c',
  'skb-idle.c',
  'skb-mechanic.c',
  'skb-part.c',
  'skb-push-graph.c',
  'skb-question.c',
  'skb-searches.c',
  'skb-what-if.c',
  'skb-win-map.c',
  'skb-witness.c',
)
headers = files(
  'skb-analysis.h',
  'skb-difficulty.h',
  'skb-health.h',
  'skb-mechanic.h',
  'skb-part.h',
)
