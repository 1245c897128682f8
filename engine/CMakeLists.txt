set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.c")
list(FILTER sources EXCLUDE REGEX "/tools/[^/]*$")

add_custom_target(engine_ids
  COMMAND "${CMAKE_COMMAND}" "-DENGINE=${CMAKE_CURRENT_SOURCE_DIR}" "-DOUT=${generated}"
          -P "${PROJECT_SOURCE_DIR}/cmake/list_ids.cmake"
  BYPRODUCTS "${generated}/card_ids.def" "${generated}/procedure_ids.def"
  VERBATIM)

add_library(engine_objects OBJECT ${sources})
add_dependencies(engine_objects engine_ids)
target_include_directories(engine_objects PUBLIC "${generated}")
target_link_libraries(engine_objects PUBLIC PkgConfig::XXHASH m)
# A procedure's local variables do not survive a wait. This finds any that would have to.
target_compile_options(engine_objects PRIVATE $<$<C_COMPILER_ID:GNU>:-Wjump-misses-init>)

# The card index is computed while building, so that it can be constant.
add_executable(index_cards tools/index_cards.c)
target_link_libraries(index_cards PRIVATE engine_objects)
add_custom_command(OUTPUT "${generated}/card_index.c"
  COMMAND index_cards "${generated}/card_index.c"
  DEPENDS index_cards
  VERBATIM)

add_library(engine STATIC "${generated}/card_index.c")
target_link_libraries(engine PUBLIC engine_objects)
