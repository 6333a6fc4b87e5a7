dueldoku_layer(techniques
  FOLDERS techniques techniques/digits techniques/classic  techniques/regions techniques/duels techniques/scores techniques/clues
    techniques/lookahead ${clue_techniques}
  PUBLIC dueldoku_engine dueldoku_patterns PRIVATE dueldoku_clues)
