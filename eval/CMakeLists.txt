add_layer(eval engine PkgConfig::CJSON m)

include("${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
embed_text(eval baseline_weights_json "${PROJECT_SOURCE_DIR}/weights/baseline.json")
embed_text(eval tuned_weights_json "${PROJECT_SOURCE_DIR}/weights/tuned.json")

# Lets a square root be one instruction. Results do not change.
target_compile_options(eval PRIVATE -fno-math-errno)
