add_layer(engine PkgConfig::XXHASH)
