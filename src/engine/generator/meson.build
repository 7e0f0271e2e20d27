sources = files(
  'skb-attempt.c',
  'skb-climb.c',
  'skb-draft.c',
  'skb-generator.c',
  'skb-generator-run.c',
  'skb-goals.c',
  'skb-order.c',
  'skb-scatter.c',
  'skb-scatter-pieces.c',
  'skb-shapes.c',
  'skb-taste.c',
)
headers = files('skb-generator.h')
