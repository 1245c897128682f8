add_layer(protocol engine PkgConfig::CJSON PkgConfig::XXHASH Threads::Threads)
set_source_files_properties(handler.c PROPERTIES
  COMPILE_DEFINITIONS MECATOL_VERSION="${PROJECT_VERSION}")
if(TARGET bots)
  target_link_libraries(protocol PUBLIC bots)
endif()
