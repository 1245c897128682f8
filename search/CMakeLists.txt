add_layer(search Threads::Threads PkgConfig::XXHASH m)
