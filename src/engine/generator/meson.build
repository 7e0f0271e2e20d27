sources = files(
  'skb-attempt.c',
  'skb-draft.c',
  'skb-generator.c',
  'skb-generator-run.c',
  'skb-goals.c',
  'skb-order.c',
)
headers = files('skb-generator.h')
