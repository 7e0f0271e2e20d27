sources = files(
  'skb-chain-planner.c',
  'skb-game.c',
  'skb-history.c',
  'skb-moves.c',
  'skb-plan.c',
  'skb-plan-words.c',
  'skb-position.c',
  'skb-push-planner.c',
  'skb-run-length.c',
  'skb-simulate.c',
  'skb-step.c',
  'skb-walk.c',
)
headers = files('skb-chain-planner.h', 'skb-game.h', 'skb-moves.h', 'skb-plan.h', 'skb-step.h')
