# The classic techniques find their patterns with the Explainer's finders, so those are a layer of their own.
dueldoku_layer(patterns FOLDERS rating/explainer/patterns PUBLIC dueldoku_engine)
dueldoku_layer(rating FOLDERS rating rating/waves rating/explainer
  PUBLIC dueldoku_engine dueldoku_patterns PRIVATE dueldoku_exact)
