# A kind's rule needs only the engine, so that files can be read without any technique. Its other parts are
# built into the layers that use them, from the lists that are made here.
file(GLOB kinds CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${PROJECT_SOURCE_DIR} clues/*/techniques)
list(TRANSFORM kinds REPLACE /techniques$ "")
foreach(part techniques links words lessons practice)
  list(TRANSFORM kinds APPEND /${part} OUTPUT_VARIABLE clue_${part})
endforeach()
list(APPEND clue_words clues/words)

dueldoku_layer(clues FOLDERS clues ${kinds} PUBLIC dueldoku_engine)
