sources = files(
  'skb-cell.c',
  'skb-details.c',
  'skb-fingerprint.c',
  'skb-format-version.c',
  'skb-level.c',
  'skb-move-list.c',
  'skb-pack.c',
  'skb-paint.c',
  'skb-pin.c',
  'skb-problem.c',
  'skb-level-problems.c',
  'skb-target.c',
  'skb-transform.c',
)
headers = files(
  'skb-cell.h',
  'skb-details.h',
  'skb-level.h',
  'skb-move-list.h',
  'skb-pack.h',
  'skb-problem.h',
  'skb-transform.h',
)
