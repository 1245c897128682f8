add_layer(protocol engine PkgConfig::CJSON PkgConfig::XXHASH)
if(TARGET bots)
  target_link_libraries(protocol PUBLIC bots)
endif()
