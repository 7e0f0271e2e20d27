sources = files(
  'skb-chain-planner.c',
  'skb-effect-words.c',
  'skb-game.c',
  'skb-level-rules.c',
  'skb-move-facts.c',
  'skb-moves.c',
  'skb-pin-watch.c',
  'skb-plan.c',
  'skb-plan-fill.c',
  'skb-plan-words.c',
  'skb-run-length.c',
  'skb-sentence.c',
  'skb-step.c',
  'skb-track.c',
)
headers = files('skb-chain-planner.h', 'skb-game.h', 'skb-moves.h', 'skb-plan.h', 'skb-step.h')
