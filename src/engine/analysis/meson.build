sources = files(
  'skb-analysis.c',
  'skb-answers.c',
  'skb-duplicates.c',
  'skb-health.c',
  'skb-idle.c',
  'skb-mechanic.c',
  'skb-part.c',
  'skb-question.c',
  'skb-what-if.c',
  'skb-witness.c',
)
headers = files(
  'skb-analysis.h',
  'skb-duplicates.h',
  'skb-health.h',
  'skb-mechanic.h',
  'skb-part.h',
  'skb-question.h',
)
