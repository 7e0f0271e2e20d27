sources = files(
  'skb-analysis-facts.c',
  'skb-analysis.c',
  'skb-duplicates.c',
  'skb-idle.c',
  'skb-mechanic.c',
  'skb-part.c',
  'skb-what-if.c',
  'skb-witness.c',
)
headers = files('skb-analysis.h', 'skb-duplicates.h', 'skb-mechanic.h', 'skb-part.h')
